package bridge

// A Record is what the player has seen of a game. It holds no step ahead of
// the player, so it is the value to show or send. It is plain data that
// round-trips through [encoding/json].
type Record struct {
	Size     int    `json:"size"`     // the number of steps in the bridge
	Attempts int    `json:"attempts"` // counted from 1
	State    State  `json:"state"`    // the point that the game has reached
	Steps    []Step `json:"steps"`    // the moves of the current attempt
}

// String returns the map of r.Steps in two rows, with no final newline.
// O marks a panel that held and X one that did not:
//
//	[ O |   | X ]
//	[   | O |   ]
//
// The rows line up only in a fixed-width font. A row of n steps is 4n+1 columns
// wide, so 20 steps need 81. With no steps, a row is an empty pair of brackets.
func (r Record) String() string {
	return string(r.appendMap(make([]byte, 0, maxMapLen)))
}

// maxMapLen is room for the largest map that play can draw: two rows, each of
// four bytes a step, a closing bracket and a line end.
const maxMapLen = 2 * (4*MaxSize + 2)

func (r Record) appendMap(b []byte) []byte {
	b = r.appendRow(b, Up)
	b = append(b, '\n')
	return r.appendRow(b, Down)
}

func (r Record) appendRow(b []byte, row Direction) []byte {
	if len(r.Steps) == 0 {
		return append(b, "[  ]"...)
	}
	left := byte('[')
	for _, step := range r.Steps {
		b = append(b, left, ' ', step.mark(row), ' ')
		left = '|'
	}
	return append(b, ']')
}

// A State is the point that a game has reached.
// The package documentation shows how one leads to the next.
type State string

// The states of a game. The zero [Game] is in none of them: its State is "".
const (
	Playing State = "playing" // waiting for a move
	Fallen  State = "fallen"  // waiting for a retry or a quit
	Cleared State = "cleared" // over: the player crossed the bridge
	Quit    State = "quit"    // over: the player gave up after a fall
)

// A Step is one move that the player made.
type Step struct {
	Direction Direction `json:"direction"` // the panel chosen
	Safe      bool      `json:"safe"`      // whether it held
}

// mark returns what s shows in one row of the map.
func (s Step) mark(row Direction) byte {
	switch {
	case s.Direction != row:
		return ' '
	case s.Safe:
		return 'O'
	}
	return 'X'
}
