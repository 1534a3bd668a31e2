package bridge_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/bridge"
)

// makerOf returns a maker whose bridges repeat pattern, such as "UDD".
func makerOf(pattern string) bridge.BridgeMaker {
	drawn := -1
	return bridge.NewBridgeMaker(bridge.GeneratorFunc(func() int {
		drawn++
		return strings.IndexByte("DU", pattern[drawn%len(pattern)])
	}))
}

// gameAfter returns the game on the bridge answer after each of actions.
func gameAfter(tb testing.TB, answer, actions string) *bridge.Game {
	tb.Helper()
	b, err := bridge.ParseBridge(answer)
	must(tb, err)
	g, err := bridge.NewGame(b)
	must(tb, err)
	for _, action := range []byte(actions) {
		_, err := perform(g, action)
		must(tb, err)
	}
	return g
}

// perform retries for R, quits for Q, and takes any other byte as a move.
func perform(g *bridge.Game, action byte) (safe bool, err error) {
	switch action {
	case 'R':
		return false, g.Retry()
	case 'Q':
		return false, g.Quit()
	default:
		return g.Move(bridge.Direction(action))
	}
}

// endEach turns answers such as "3 U D" into lines that each finish with end.
func endEach(answers, end string) string {
	return strings.ReplaceAll(answers+" ", " ", end)
}

// winningInput returns the lines that clear the bridge answer at the first
// attempt. The last has no end.
func winningInput(answer string) string {
	return fmt.Sprintln(len(answer)) + strings.Join(strings.Split(answer, ""), "\n")
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// checkError checks that err wraps want and, unless it is empty, reads as text.
func checkError(t *testing.T, err, want error, text string) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	} else if text != "" && err.Error() != text {
		t.Errorf("got message %q, want %q", err, text)
	}
}
