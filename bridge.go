package bridge

import (
	"fmt"
	"strconv"
	"strings"
)

// A Bridge is the answer to a game: the panel that holds at each step.
// It is an immutable value that can be compared with == and used as a map key.
// The zero Bridge has no steps and cannot be played.
//
// Store a Bridge with [Bridge.String] and read it back with [ParseBridge].
// [encoding/json] loses it: it writes {} and reports no error.
// For a Bridge that is a map key, encoding/json returns an error.
type Bridge struct {
	size  int
	holds [MaxSize]Direction // zero from size on, so that == works
}

// ParseBridge parses the panels that hold, from left to right, such as "UDD".
// A character other than U or D is [ErrInvalidDirection], and too few or too
// many steps is [ErrSizeOutOfRange]. The error does not quote s.
func ParseBridge(s string) (Bridge, error) {
	if rest := strings.TrimLeft(s, "UD"); rest != "" {
		return Bridge{}, fmt.Errorf("step %d: %w", len(s)-len(rest)+1, ErrInvalidDirection)
	}
	if err := checkSize(len(s)); err != nil {
		return Bridge{}, err
	}
	b := Bridge{size: len(s)}
	for i := range b.size {
		b.holds[i] = Direction(s[i])
	}
	return b, nil
}

// Size returns the number of steps.
func (b Bridge) Size() int { return b.size }

// String returns the answer in the form that [ParseBridge] reads.
// Do not show it to the player.
func (b Bridge) String() string { return string(b.holds[:b.size]) }

// The least and the greatest number of steps in a bridge.
const (
	MinSize = 3
	MaxSize = 20
)

// ParseSize parses a number of steps, written in ASCII digits with no sign
// or space. Leading zeros are allowed. Any other text is [ErrNotANumber],
// and a number outside [MinSize] to [MaxSize] is [ErrSizeOutOfRange].
func ParseSize(s string) (int, error) {
	if s == "" || strings.TrimLeft(s, "0123456789") != "" {
		return 0, badInput(ErrNotANumber, s)
	}
	size, err := strconv.Atoi(s)
	if err != nil || checkSize(size) != nil {
		return 0, badInput(ErrSizeOutOfRange, s)
	}
	return size, nil
}

func checkSize(size int) error {
	if size < MinSize || size > MaxSize {
		return fmt.Errorf("%w, not %d", ErrSizeOutOfRange, size)
	}
	return nil
}

// A Direction names one of the two panels of a step.
// The zero Direction is not valid.
type Direction byte

// The valid directions.
const (
	Up   Direction = 'U' // the upper panel
	Down Direction = 'D' // the lower panel
)

// ParseDirection parses "U" or "D". Any other text, even in lower case or
// with spaces around it, is [ErrInvalidDirection].
func ParseDirection(s string) (Direction, error) {
	if s != "U" && s != "D" {
		return 0, badInput(ErrInvalidDirection, s)
	}
	return Direction(s[0]), nil
}

func (d Direction) valid() bool { return d == Up || d == Down }

func (d Direction) opposite() Direction {
	if d == Up {
		return Down
	}
	return Up
}

// String returns "U" or "D", or a form like "Direction(7)" if d is not valid.
func (d Direction) String() string {
	if !d.valid() {
		return fmt.Sprintf("Direction(%d)", d)
	}
	return string(rune(d))
}

// MarshalText implements [encoding.TextMarshaler].
// It returns "U" or "D", or [ErrInvalidDirection] if d is not valid.
func (d Direction) MarshalText() ([]byte, error) {
	if !d.valid() {
		return nil, fmt.Errorf("%w, not %v", ErrInvalidDirection, d)
	}
	return []byte{byte(d)}, nil
}

// UnmarshalText implements [encoding.TextUnmarshaler]. It accepts what
// [ParseDirection] does, and leaves d alone on error.
func (d *Direction) UnmarshalText(text []byte) error {
	parsed, err := ParseDirection(string(text))
	if err != nil {
		return err
	}
	*d = parsed
	return nil
}
