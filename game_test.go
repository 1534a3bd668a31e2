package bridge_test

import (
	"reflect"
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
