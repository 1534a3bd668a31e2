package bridge_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/bridge"
)

func TestRecordIsTheCallersOwn(t *testing.T) {
	g := gameAfter(t, "UDD", "U")
	r := g.Record()
	if spare := r.Steps[1:cap(r.Steps)]; slices.ContainsFunc(spare, func(s bridge.Step) bool { return s != bridge.Step{} }) {
		t.Errorf("spare capacity holds steps ahead of the player: %v", spare)
	}
	r.Steps[0].Direction = bridge.Down
	if got := g.Record().Steps; !slices.Equal(got, []bridge.Step{{Direction: bridge.Up, Safe: true}}) {
		t.Errorf("editing a record changed the game's steps to %v", got)
	}
}

func TestAnyRecordCanBeDrawn(t *testing.T) {
	r := bridge.Record{Size: -1, Steps: make([]bridge.Step, 100)}
	r.Steps[99].Direction = bridge.Down
	blanks := "[ " + strings.Repeat("  | ", 99)
	if got, want := r.String(), blanks+"  ]\n"+blanks+"X ]"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
