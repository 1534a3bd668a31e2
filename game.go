package bridge

import (
	"fmt"
	"math"
)

// A Game is one player's attempts at one bridge. A call that returns an error
// leaves it unchanged. It is not safe for concurrent use.
//
// Store a Game with [Game.Save]. Its fields are private, so [encoding/json]
// loses it: it writes {} and reports no error.
//
// The zero Game has no bridge and refuses to be played, with [ErrNotStarted].
type Game struct {
	bridge   Bridge
	crossed  int // safe steps in the current attempt
	attempts int
	state    State
}

// maxAttempts fits an int on every platform.
const maxAttempts = math.MaxInt32

// refusals holds the error that each state gives for a call it does not allow.
var refusals = map[State]error{
	"":      ErrNotStarted,
	Playing: ErrNotFallen,
	Fallen:  ErrFallen,
	Cleared: ErrGameOver,
	Quit:    ErrGameOver,
}

// NewGame starts the first attempt at b.
// It refuses the zero Bridge with [ErrSizeOutOfRange].
func NewGame(b Bridge) (*Game, error) {
	if b.size == 0 {
		return nil, ErrSizeOutOfRange
	}
	return &Game{bridge: b, attempts: 1, state: Playing}, nil
}

// Move steps onto panel d of the next step and reports whether it held.
// A fall is not an error: it returns false and leaves the game [Fallen].
// A safe move onto the last step leaves the game [Cleared].
//
// Unless the game is [Playing], Move returns [ErrFallen], [ErrGameOver] or
// [ErrNotStarted]. Otherwise an invalid d is [ErrInvalidDirection].
func (g *Game) Move(d Direction) (safe bool, err error) {
	if g.state != Playing {
		return false, refusals[g.state]
	}
	if !d.valid() {
		return false, ErrInvalidDirection
	}
	if d != g.bridge.holds[g.crossed] {
		g.state = Fallen
		return false, nil
	}
	g.crossed++
	if g.crossed == g.bridge.size {
		g.state = Cleared
	}
	return true, nil
}

// Retry starts a new attempt from the first step of the same bridge.
// The count of attempts stops rising at 2³¹−1.
//
// Unless the game is [Fallen], Retry returns [ErrNotFallen], [ErrGameOver] or
// [ErrNotStarted].
func (g *Game) Retry() error {
	if g.state != Fallen {
		return refusals[g.state]
	}
	g.state, g.crossed = Playing, 0
	if g.attempts < maxAttempts {
		g.attempts++
	}
	return nil
}

// Quit ends the game after a fall, keeping the last attempt in its record.
// It returns the same errors as [Game.Retry]. To abandon a game in mid-attempt,
// just drop it: [Game.Record] still holds what was played.
func (g *Game) Quit() error {
	if g.state != Fallen {
		return refusals[g.state]
	}
	g.state = Quit
	return nil
}

// IsCleared reports whether the player has crossed the whole bridge.
func (g *Game) IsCleared() bool { return g.state == Cleared }

// IsOver reports whether the game is [Cleared] or [Quit].
func (g *Game) IsOver() bool { return g.state == Cleared || g.state == Quit }

// State returns the point that the game has reached.
func (g *Game) State() State { return g.state }

// Record returns a fresh copy of what the player has seen.
// Its Steps are never nil.
func (g *Game) Record() Record {
	steps := make([]Step, 0, MaxSize)
	for _, d := range g.bridge.holds[:g.crossed] {
		steps = append(steps, Step{Direction: d, Safe: true})
	}
	if g.state == Fallen || g.state == Quit {
		steps = append(steps, Step{Direction: g.bridge.holds[g.crossed].opposite()})
	}
	return Record{Size: g.bridge.size, Attempts: g.attempts, State: g.state, Steps: steps}
}

// Clone returns a copy of g that shares nothing with it.
func (g *Game) Clone() *Game {
	clone := *g
	return &clone
}

// String sums up the game without giving away the answer, in a form like
// "playing, 2 of 8 steps crossed, attempt 1". The zero Game is "not started".
func (g *Game) String() string {
	if g.state == "" {
		return "not started"
	}
	return fmt.Sprintf("%s, %d of %d steps crossed, attempt %d", g.state, g.crossed, g.bridge.size, g.attempts)
}

// A Command is the player's choice after a fall.
// The zero Command is not valid.
type Command byte

// The valid commands.
const (
	CommandRetry Command = 'R' // asks for Game.Retry
	CommandQuit  Command = 'Q' // asks for Game.Quit
)

// ParseCommand parses "R" or "Q". Any other text, even in lower case or
// with spaces around it, is [ErrInvalidCommand].
func ParseCommand(s string) (Command, error) {
	if s != "R" && s != "Q" {
		return 0, badInput(ErrInvalidCommand, s)
	}
	return Command(s[0]), nil
}

// String returns "R" or "Q", or a form like "Command(7)" if c is not valid.
func (c Command) String() string {
	if c != CommandRetry && c != CommandQuit {
		return fmt.Sprintf("Command(%d)", c)
	}
	return string(rune(c))
}
