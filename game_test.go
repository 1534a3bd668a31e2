package bridge_test

import (
	"context"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"

	"example.com/bridge"
)

func TestCommandText(t *testing.T) {
	for text, want := range map[string]bridge.Command{"R": bridge.CommandRetry, "Q": bridge.CommandQuit} {
		if got, err := bridge.ParseCommand(text); got != want || err != nil || got.String() != text {
			t.Errorf("ParseCommand(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "r", "q", "U", "RQ", "R ", "\tQ", "Ｒ"} {
		_, err := bridge.ParseCommand(text)
		checkError(t, err, bridge.ErrInvalidCommand, "")
	}
	if got := bridge.Command(7).String(); got != "Command(7)" {
		t.Errorf("Command(7).String() = %q", got)
	}
}

func TestPlay(t *testing.T) {
	tests := []struct {
		name, actions string // on the bridge UDD
		state         bridge.State
		attempts      int
		drawn         string
	}{
		{"new game", "", bridge.Playing, 1, "[  ]\n[  ]"},
		{"under way", "UD", bridge.Playing, 1, "[ O |   ]\n[   | O ]"},
		{"fall at once", "D", bridge.Fallen, 1, "[   ]\n[ X ]"},
		{"fall on the last step", "UDU", bridge.Fallen, 1, "[ O |   | X ]\n[   | O |   ]"},
		{"retry", "UDUR", bridge.Playing, 2, "[  ]\n[  ]"},
		{"quit", "UUQ", bridge.Quit, 1, "[ O | X ]\n[   |   ]"},
		{"win after retries", "DRUURUDD", bridge.Cleared, 3, "[ O |   |   ]\n[   | O | O ]"},
	}
	for _, tt := range tests {
		g := gameAfter(t, "UDD", tt.actions)
		if r := g.Record(); r.Size != 3 || r.State != tt.state || r.Attempts != tt.attempts || r.String() != tt.drawn || r.Steps == nil {
			t.Errorf("%s: got %#v, drawn as\n%v", tt.name, r, r)
		}
		cleared := tt.state == bridge.Cleared
		if g.State() != tt.state || g.IsCleared() != cleared || g.IsOver() != (cleared || tt.state == bridge.Quit) {
			t.Errorf("%s: state %s, cleared %t, over %t", tt.name, g.State(), g.IsCleared(), g.IsOver())
		}
	}
}

func TestRefusedCallsChangeNothing(t *testing.T) {
	tests := []struct {
		game    *bridge.Game
		actions string
		want    error
	}{
		{new(bridge.Game), "UDRQx", bridge.ErrNotStarted},
		{gameAfter(t, "UDD", ""), "RQ", bridge.ErrNotFallen},
		{gameAfter(t, "UDD", "UD"), "ud1\x00\xff", bridge.ErrInvalidDirection},
		{gameAfter(t, "UDD", "UDU"), "UDx", bridge.ErrFallen},
		{gameAfter(t, "UDD", "UDUQ"), "UDRQx", bridge.ErrGameOver},
		{gameAfter(t, "UDD", "UDD"), "UDRQx", bridge.ErrGameOver},
	}
	for _, tt := range tests {
		before := *tt.game
		for _, action := range []byte(tt.actions) {
			safe, err := perform(tt.game, action)
			checkError(t, err, tt.want, "")
			if safe || *tt.game != before {
				t.Errorf("%q while %q: safe %t, game %#v", action, before.State(), safe, tt.game)
			}
		}
	}
}

func TestZeroGame(t *testing.T) {
	var g bridge.Game
	if g.State() != "" || g.IsOver() || g.IsCleared() || !reflect.DeepEqual(g.Record(), bridge.Record{Steps: []bridge.Step{}}) {
		t.Errorf("state %q, over %t, cleared %t, record %#v", g.State(), g.IsOver(), g.IsCleared(), g.Record())
	}
}

func TestClone(t *testing.T) {
	g := gameAfter(t, "UDD", "DRU")
	clone := g.Clone()
	if *clone != *g {
		t.Errorf("the clone is %v, want %v", clone, g)
	}
	_, err := clone.Move(bridge.Up)
	must(t, err)
	if *clone != *gameAfter(t, "UDD", "DRUU") || *g != *gameAfter(t, "UDD", "DRU") {
		t.Errorf("after the clone fell, it is %v and the original is %v", clone, g)
	}
}

func TestGameString(t *testing.T) {
	for want, g := range map[string]*bridge.Game{
		"not started": new(bridge.Game),
		"playing, 1 of 4 steps crossed, attempt 2": gameAfter(t, "UDDU", "DRU"),
		"fallen, 2 of 4 steps crossed, attempt 1":  gameAfter(t, "UDDU", "UDU"),
	} {
		if got := g.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnswerStaysHidden(t *testing.T) {
	show := func(g *bridge.Game) string {
		var out strings.Builder
		r, c := g.Record(), bridge.Console{Game: g}
		fmt.Fprintf(&out, "%v %+v %s %v %+v %#v %+v %s", g, g, g, r, r, r, c, c.Start())
		var entry slog.Record // with no time
		entry.Add("game", g, "record", r, "console", c)
		must(t, slog.NewTextHandler(&out, nil).Handle(context.Background(), entry))
		must(t, slog.NewJSONHandler(&out, nil).Handle(context.Background(), entry))
		return out.String()
	}
	for _, actions := range []string{"", "U", "UU", "UUR", "UUQ"} {
		a, b := show(gameAfter(t, "UDUUD", actions)), show(gameAfter(t, "UDDDU", actions))
		if a != b {
			t.Errorf("after %q, the steps ahead of the player show:\n%s\n%s", actions, a, b)
		}
	}
}
