package bridge_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/bridge"
)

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
