package bridge

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// The kinds of error. Test for them, and for the constants of
// [ArgumentError] and [StateError], with [errors.Is].
var (
	// ErrInvalidArgument matches every [ArgumentError]:
	// other input can succeed.
	ErrInvalidArgument = errors.New("invalid argument")

	// ErrInvalidState matches every [StateError]:
	// the call is not allowed at this point of the game.
	ErrInvalidState = errors.New("invalid state")

	// ErrBadGenerator reports a broken [NumberGenerator]. It matches neither
	// of the above, because the fault is the program's, not the player's.
	ErrBadGenerator = errors.New("number generator must give 0 or 1")
)

// An ArgumentError says why a value was refused. Its own value, string(e),
// is a code that stays the same in every release; its message may change.
type ArgumentError string

// The reasons for refusing a value.
const (
	ErrNotANumber       ArgumentError = "not_a_number"      // a size that is not ASCII digits
	ErrSizeOutOfRange   ArgumentError = "size_out_of_range" // below MinSize or above MaxSize
	ErrInvalidDirection ArgumentError = "invalid_direction" // neither U nor D
	ErrInvalidCommand   ArgumentError = "invalid_command"   // neither R nor Q
	ErrInvalidSave      ArgumentError = "invalid_save"      // text that Game.Save cannot have written
)

// Error returns a short message for logs and developers.
func (e ArgumentError) Error() string {
	switch e {
	case ErrNotANumber:
		return "bridge size must be written in digits"
	case ErrSizeOutOfRange:
		return "bridge size must be from 3 to 20"
	case ErrInvalidDirection:
		return "direction must be U or D"
	case ErrInvalidCommand:
		return "command must be R or Q"
	case ErrInvalidSave:
		return "save cannot be loaded"
	}
	return "invalid argument " + quote(string(e))
}

// Unwrap returns [ErrInvalidArgument].
func (e ArgumentError) Unwrap() error { return ErrInvalidArgument }

// A StateError says why a game refused a call. Its own value, string(e),
// is a code that stays the same in every release; its message may change.
type StateError string

// The reasons for refusing a call.
const (
	ErrNotStarted StateError = "not_started" // the zero Game
	ErrFallen     StateError = "fallen"      // Move after a fall
	ErrNotFallen  StateError = "not_fallen"  // Retry or Quit without a fall
	ErrGameOver   StateError = "game_over"   // the game is cleared or quit
)

// Error returns a short message for logs and developers.
func (e StateError) Error() string {
	switch e {
	case ErrNotStarted:
		return "game has not been started"
	case ErrFallen:
		return "player has fallen and must retry or quit"
	case ErrNotFallen:
		return "player can retry or quit only after a fall"
	case ErrGameOver:
		return "game is over"
	}
	return "invalid state " + quote(string(e))
}

// Unwrap returns [ErrInvalidState].
func (e StateError) Unwrap() error { return ErrInvalidState }

// badInput wraps e with the text that caused it.
func badInput(e ArgumentError, input string) error {
	return fmt.Errorf("%w, not %s", e, quote(input))
}

// quote makes s fit for a log: escaped, and cut short with the cut marked.
func quote(s string) string {
	const maxRunes = 16
	if utf8.RuneCountInString(s) > maxRunes {
		return fmt.Sprintf("%.*q...", maxRunes, s)
	}
	return fmt.Sprintf("%q", s)
}
