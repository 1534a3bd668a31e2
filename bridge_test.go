package bridge_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/bridge"
)

func TestParseSize(t *testing.T) {
	for input, want := range map[string]int{
		"3": 3, "4": 4, "19": 19, "20": 20, "03": 3, "010": 10, strings.Repeat("0", 50) + "9": 9,
	} {
		if got, err := bridge.ParseSize(input); got != want || err != nil {
			t.Errorf("ParseSize(%q) = %d, %v; want %d", input, got, err, want)
		}
	}
	huge := strings.Repeat("9", 50)
	for want, inputs := range map[error][]string{
		bridge.ErrNotANumber:     {"", "+3", "-3", " 3", "3\n", "3.0", "1e1", "0x3", "1_0", "３", "٣", "/", ":", huge + "x"},
		bridge.ErrSizeOutOfRange: {"0", "2", "21", "259", "4294967299", huge},
	} {
		for _, input := range inputs {
			if got, err := bridge.ParseSize(input); got != 0 || !errors.Is(err, want) {
				t.Errorf("ParseSize(%q) = %d, %v; want %v", input, got, err, want)
			}
		}
	}
}

func TestDirectionText(t *testing.T) {
	for text, want := range map[string]bridge.Direction{"U": bridge.Up, "D": bridge.Down} {
		if got, err := bridge.ParseDirection(text); got != want || err != nil || got.String() != text {
			t.Errorf("ParseDirection(%q) = %v, %v", text, got, err)
		}
		if got, err := want.MarshalText(); string(got) != text || err != nil {
			t.Errorf("%v.MarshalText() = %q, %v", want, got, err)
		}
		var got bridge.Direction
		if err := got.UnmarshalText([]byte(text)); got != want || err != nil {
			t.Errorf("UnmarshalText(%q) gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "u", "d", "R", "UU", " U", "D\n", "Ｕ"} {
		_, err := bridge.ParseDirection(text)
		checkError(t, err, bridge.ErrInvalidDirection, "")
		d := bridge.Down
		checkError(t, d.UnmarshalText([]byte(text)), bridge.ErrInvalidDirection, "")
		if d != bridge.Down {
			t.Errorf("the failed UnmarshalText(%q) changed its target to %v", text, d)
		}
	}
	_, err := bridge.Direction(7).MarshalText()
	checkError(t, err, bridge.ErrInvalidDirection, "direction must be U or D, not Direction(7)")
}

func TestParseBridge(t *testing.T) {
	seen := map[bridge.Bridge]bool{{}: true}
	for _, text := range []string{"UDD", "DDU", "UDDD", strings.Repeat("DU", 10)} {
		b, err := bridge.ParseBridge(text)
		if err != nil || b.String() != text || b.Size() != len(text) || seen[b] {
			t.Errorf("ParseBridge(%q) = %v, %v; size %d, seen before: %t", text, b, err, b.Size(), seen[b])
		}
		seen[b] = true
	}

	// The messages are spelled out to show that they do not quote the answer.
	tests := []struct {
		input string
		want  error
		text  string
	}{
		{"", bridge.ErrSizeOutOfRange, "bridge size must be from 3 to 20, not 0"},
		{"UD", bridge.ErrSizeOutOfRange, "bridge size must be from 3 to 20, not 2"},
		{strings.Repeat("U", 21), bridge.ErrSizeOutOfRange, "bridge size must be from 3 to 20, not 21"},
		{"udd", bridge.ErrInvalidDirection, "step 1: direction must be U or D"},
		{"UDD\n", bridge.ErrInvalidDirection, "step 4: direction must be U or D"},
		{"UＤD", bridge.ErrInvalidDirection, "step 2: direction must be U or D"},
	}
	for _, tt := range tests {
		_, err := bridge.ParseBridge(tt.input)
		checkError(t, err, tt.want, tt.text)
	}
}

func TestZeroBridge(t *testing.T) {
	var b bridge.Bridge
	if b.Size() != 0 || b.String() != "" {
		t.Errorf("the zero Bridge is %q, of size %d", b, b.Size())
	}
	_, err := bridge.NewGame(b)
	checkError(t, err, bridge.ErrSizeOutOfRange, "")
}
