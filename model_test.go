package bridge_test

import (
	"flag"
	"fmt"
	"math"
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

func (m model) over() bool { return m.quit || m.moves == m.answer }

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
	case m.over():
		return false, bridge.ErrGameOver
	case command && state == bridge.Playing:
		return false, bridge.ErrNotFallen
	case !command && state == bridge.Fallen:
		return false, bridge.ErrFallen
	case action == 'R':
		m.moves = ""
		m.retries = min(m.retries+1, math.MaxInt32-1)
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

func (m model) drawing() string { return m.row('U') + "\n" + m.row('D') }

// says returns what a Korean Console says at m: the map, if there is one and
// withMap is set, then the prompt or the result.
func (m model) says(withMap bool) (text string) {
	if withMap && m.moves != "" {
		text = m.drawing() + "\n\n"
	}
	switch m.state() {
	case bridge.Playing:
		return text + askMove
	case bridge.Fallen:
		return text + askCommand
	case bridge.Cleared:
		return text + fmt.Sprintf(result, m.drawing(), "성공", m.retries+1)
	}
	return text + fmt.Sprintf(result, m.drawing(), "실패", m.retries+1)
}

// handle is the model of a Korean Console's Handle.
func (m *model) handle(action byte) (reply string, err error) {
	switch _, err := m.perform(action); err {
	case bridge.ErrGameOver:
		return "", err
	case bridge.ErrNotFallen:
		return "[ERROR] " + directionRule + askMove, nil
	case bridge.ErrFallen:
		return "[ERROR] " + commandRule + askCommand, nil
	}
	return m.says(!m.quit), nil
}

// performBoth applies action to g and to m, compares result, error and next
// state, and reports whether the action was allowed.
func performBoth(t *testing.T, g *bridge.Game, m *model, action byte) bool {
	before, from := *g, *m
	safe, err := perform(g, action)
	wantSafe, wantErr := m.perform(action)
	if safe != wantSafe || !isOnly(err, wantErr) {
		t.Fatalf("%q from %+v: got %t, %v; want %t, %v and no other error", action, from, safe, err, wantSafe, wantErr)
	}
	if err != nil && *g != before {
		t.Fatalf("the refused %q from %+v changed the game to %#v", action, from, *g)
	}
	state := m.state()
	crossed, attempts := bridge.Progress(g)
	if g.State() != state || crossed != m.crossed() || attempts != m.retries+1 ||
		g.IsCleared() != (state == bridge.Cleared) || g.IsOver() != m.over() {
		t.Fatalf("%q from %+v: got %#v, want %+v", action, from, *g, *m)
	}
	return err == nil
}

// checkState compares all that g shows, and all that a Console says of it, with
// the model. It also tries every invalid Direction.
func checkState(t *testing.T, g bridge.Game, m model) {
	before := g
	if got, want := g.Record(), m.record(); !reflect.DeepEqual(got, want) {
		t.Fatalf("%+v: got record %#v, want %#v", m, got, want)
	}
	if got, want := g.Record().String(), m.drawing(); got != want {
		t.Fatalf("%+v: got map\n%s\nwant\n%s", m, got, want)
	}
	save, err := g.Save()
	if want := m.save(); save != want || err != nil {
		t.Fatalf("%+v: got save %q, %v; want %q", m, save, err, want)
	}
	if loaded, err := bridge.LoadGame(save); err != nil || *loaded != g {
		t.Fatalf("%+v: loads as %v, %v", m, loaded, err)
	}
	if got, want := g.String(), fmt.Sprintf("%s, %d of %d steps crossed, attempt %d", m.state(), m.crossed(), len(m.answer), m.retries+1); got != want {
		t.Fatalf("%+v: String gives %q, want %q", m, got, want)
	}
	if clone := g.Clone(); clone == &g || *clone != before {
		t.Fatalf("%+v: Clone gives %#v, want a separate copy of %#v", m, *clone, before)
	}
	checkConsole(t, &g, m, bridge.Korean)
	checkConsole(t, &g, m, bridge.English)
	_, refusal := m.perform('?')
	checkInvalidMoves(t, &g, refusal)
	if g != before {
		t.Fatalf("%+v: showing the game or playing its clone changed it to %#v", m, g)
	}
}

// checkInvalidMoves checks that g refuses every byte but U and D as a Direction.
func checkInvalidMoves(t *testing.T, g *bridge.Game, want error) {
	before := *g
	for b := range 256 {
		if d := bridge.Direction(b); d != 'U' && d != 'D' {
			if safe, err := g.Move(d); safe || !isOnly(err, want) || *g != before {
				t.Fatalf("Move(%v) from %#v: got %t, %v and %#v; want %v and no change", d, before, safe, err, *g, want)
			}
		}
	}
}

// checkConsole gives each action to a new Console that holds a clone of g.
func checkConsole(t *testing.T, g *bridge.Game, m model, language bridge.Language) {
	start := translations[language].Replace(m.says(!m.over()))
	for _, action := range []byte("UDRQ") {
		c, next := bridge.Console{Language: language, Game: g.Clone()}, m
		if got := c.Start(); got != start || c.Done() != m.over() {
			t.Fatalf("%+v, language %d: Done is %t and Start gives\n%s\nwant %t and\n%s", m, language, c.Done(), got, m.over(), start)
		}
		got, err := c.Handle(string(action))
		want, wantErr := next.handle(action)
		if want = translations[language].Replace(want); got != want || !isOnly(err, wantErr) {
			t.Fatalf("%+v, language %d: Handle(%q) gives %v and\n%s\nwant %v and\n%s", m, language, action, err, got, wantErr, want)
		}
		if save, _ := c.Game.Save(); save != next.save() {
			t.Fatalf("%+v: Handle(%q) leaves the game %s, want %s", m, action, save, next.save())
		}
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
// attempts have no end. If thorough is set, it calls checkState in each state.
func walk(t *testing.T, g bridge.Game, m model, thorough bool) int {
	if thorough {
		checkState(t, g, m)
	}
	states := 1
	for _, action := range []byte("UDRQ") {
		nextGame, nextModel := g, m
		if performBoth(t, &nextGame, &nextModel, action) && action != 'R' {
			states += walk(t, nextGame, nextModel, thorough)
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

// checkState is dear, so the larger sizes get a seeded sample of their bridges,
// and one bridge of each size gets the high counts of attempts.
func TestViewsClonesAndReplies(t *testing.T) {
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
			walk(t, *gameAfter(t, m.answer, ""), m, true)
			m.retries++
			fallAtTheLastStep := nthAnswer(size, n^(1<<(size-1)))
			walk(t, *gameAfter(t, m.answer, fallAtTheLastStep+"R"), m, true)
		}
		for _, attempts := range []int{9, 10, 255, 1000, 65535, math.MaxInt32 - 1, math.MaxInt32} {
			m := model{answer: nthAnswer(size, bridges[0]), retries: attempts - 1}
			g, err := bridge.LoadGame(m.save())
			must(t, err)
			walk(t, *g, m, true)
		}
	})
}
