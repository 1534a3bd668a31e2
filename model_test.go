package bridge_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/bridge"
)

var long = flag.Bool("long", false, "check every bridge of every size")

// A model is the rules written a second time, as plainly as possible. Where
// Game keeps a position and a state, it keeps the moves and derives the rest.
// It takes nothing from the library but the names of types and constants.
type model struct {
	answer  string
	moves   string // of the current attempt
	retries int
	quit    bool
}

func (m model) state() bridge.State {
	switch {
	case m.quit:
		return bridge.Quit
	case m.moves == m.answer:
		return bridge.Cleared
	case strings.HasPrefix(m.answer, m.moves):
		return bridge.Playing
	default:
		return bridge.Fallen
	}
}

func (m model) crossed() int {
	if strings.HasPrefix(m.answer, m.moves) {
		return len(m.moves)
	}
	return len(m.moves) - 1
}

// perform is the model of the function of the same name.
func (m *model) perform(action byte) (safe bool, err error) {
	state, command := m.state(), action == 'R' || action == 'Q'
	switch {
	case state == bridge.Cleared || state == bridge.Quit:
		return false, bridge.ErrGameOver
	case command && state == bridge.Playing:
		return false, bridge.ErrNotFallen
	case !command && state == bridge.Fallen:
		return false, bridge.ErrFallen
	case action == 'R':
		m.moves = ""
		m.retries++
	case action == 'Q':
		m.quit = true
	case action == 'U' || action == 'D':
		m.moves += string(action)
		return m.state() != bridge.Fallen, nil
	default:
		return false, bridge.ErrInvalidDirection
	}
	return false, nil
}

func (m model) record() bridge.Record {
	r := bridge.Record{Size: len(m.answer), Attempts: m.retries + 1, State: m.state(), Steps: []bridge.Step{}}
	for i, move := range []byte(m.moves) {
		r.Steps = append(r.Steps, bridge.Step{Direction: bridge.Direction(move), Safe: move == m.answer[i]})
	}
	return r
}

func (m model) row(panel byte) string {
	var cells []string
	for i, move := range []byte(m.moves) {
		switch {
		case move == panel && panel == m.answer[i]:
			cells = append(cells, "O")
		case move == panel:
			cells = append(cells, "X")
		default:
			cells = append(cells, " ")
		}
	}
	return "[ " + strings.Join(cells, " | ") + " ]"
}

func (m model) save() string {
	return seal(fmt.Sprint("v1.", m.answer, ".", m.crossed(), ".", m.retries+1, ".", m.state()))
}

// performBoth applies action to g and to m, compares result, error and next
// state, and reports whether the action was allowed.
func performBoth(t *testing.T, g *bridge.Game, m *model, action byte) bool {
	before, from := *g, *m
	safe, err := perform(g, action)
	wantSafe, wantErr := m.perform(action)
	if safe != wantSafe || !errors.Is(err, wantErr) {
		t.Fatalf("%q from %+v: got %t, %v; want %t, %v", action, from, safe, err, wantSafe, wantErr)
	}
	if err != nil {
		if *g != before {
			t.Fatalf("the refused %q from %+v changed the game to %#v", action, from, *g)
		}
		return false
	}
	state := m.state()
	crossed, attempts := bridge.Progress(g)
	if g.State() != state || crossed != m.crossed() || attempts != m.retries+1 ||
		g.IsCleared() != (state == bridge.Cleared) || g.IsOver() != (state == bridge.Cleared || m.quit) {
		t.Fatalf("%q from %+v: got %#v, want %+v", action, from, *g, *m)
	}
	return true
}

// checkViews compares the record, the map and the save of g with the model's.
func checkViews(t *testing.T, g bridge.Game, m model) {
	if got, want := g.Record(), m.record(); !reflect.DeepEqual(got, want) {
		t.Fatalf("%+v: got record %#v, want %#v", m, got, want)
	}
	if got, want := g.Record().String(), m.row('U')+"\n"+m.row('D'); got != want {
		t.Fatalf("%+v: got map\n%s\nwant\n%s", m, got, want)
	}
	save, err := g.Save()
	if want := m.save(); save != want || err != nil {
		t.Fatalf("%+v: got save %q, %v; want %q", m, save, err, want)
	}
	if loaded, err := bridge.LoadGame(save); err != nil || *loaded != g {
		t.Fatalf("%+v: loads as %v, %v", m, loaded, err)
	}
}

// nthAnswer returns bridge number n of the 2^size bridges of a size.
func nthAnswer(size, n int) string {
	answer := make([]byte, size)
	for i := range answer {
		answer[i] = "DU"[n>>i&1]
	}
	return string(answer)
}

// walk tries every action in every state of one attempt, from g onwards, and
// returns the number of states. A retry is checked but not followed, since
// attempts have no end. If views is set, it also calls checkViews in each state.
func walk(t *testing.T, g bridge.Game, m model, views bool) int {
	if views {
		checkViews(t, g, m)
	}
	states := 1
	for _, action := range []byte("UDRQ") {
		nextGame, nextModel := g, m
		if performBoth(t, &nextGame, &nextModel, action) && action != 'R' {
			states += walk(t, nextGame, nextModel, views)
		}
	}
	return states
}

// forEachSize runs f in parallel subtests for each size up to most.
func forEachSize(t *testing.T, most int, f func(t *testing.T, size int)) {
	for size := 3; size <= most; size++ {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			f(t, size)
		})
	}
}

func TestEveryStateOfEveryBridge(t *testing.T) {
	most := 12
	if *long {
		most = 20
	}
	forEachSize(t, most, func(t *testing.T, size int) {
		for n := range 1 << size {
			m := model{answer: nthAnswer(size, n)}
			// Playing, fallen and quit at each step, and cleared.
			if got, want := walk(t, *gameAfter(t, m.answer, ""), m, false), 3*size+1; got != want {
				t.Fatalf("%s has %d states, want %d", m.answer, got, want)
			}
		}
	})
}

// Views are dearer, so the larger sizes get a seeded sample of their bridges.
func TestRecordsMapsAndSaves(t *testing.T) {
	allUpTo, sample := 6, 5
	if *long {
		allUpTo, sample = 12, 500
	}
	forEachSize(t, 20, func(t *testing.T, size int) {
		bridges := rand.New(rand.NewPCG(1, uint64(size))).Perm(1 << size)
		if size > allUpTo {
			bridges = bridges[:sample]
		}
		for _, n := range bridges {
			m := model{answer: nthAnswer(size, n)}
			g := gameAfter(t, m.answer, "")
			walk(t, *g, m, true)

			// Repeating the move that fails the last step always ends in a fall.
			move := byte('U')
			if m.answer[size-1] == 'U' {
				move = 'D'
			}
			for performBoth(t, g, &m, move) {
			}
			if !performBoth(t, g, &m, 'R') {
				t.Fatalf("no second attempt on %s", m.answer)
			}
			walk(t, *g, m, true)
		}
	})
}
