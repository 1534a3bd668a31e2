package bridge_test

import (
	"encoding/json"
	"reflect"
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

func TestRecordJSON(t *testing.T) {
	const up, down = `{"direction":"U","safe":true}`, `{"direction":"D","safe":true}`
	for actions, want := range map[string]string{
		"DR":  `{"size":3,"attempts":2,"state":"playing","steps":[]}`,
		"D":   `{"size":3,"attempts":1,"state":"fallen","steps":[{"direction":"D","safe":false}]}`,
		"UUQ": `{"size":3,"attempts":1,"state":"quit","steps":[` + up + `,{"direction":"U","safe":false}]}`,
		"UDD": `{"size":3,"attempts":1,"state":"cleared","steps":[` + up + "," + down + "," + down + `]}`,
	} {
		r := gameAfter(t, "UDD", actions).Record()
		if got, err := json.Marshal(r); string(got) != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
		var decoded bridge.Record
		if err := json.Unmarshal([]byte(want), &decoded); err != nil || !reflect.DeepEqual(decoded, r) {
			t.Errorf("%s decodes to %#v, %v", want, decoded, err)
		}
	}

	var step bridge.Step
	checkError(t, json.Unmarshal([]byte(`{"direction":"left"}`), &step), bridge.ErrInvalidDirection, "")
	_, err := json.Marshal(step)
	checkError(t, err, bridge.ErrInvalidDirection, "")
}
