package bridge_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/bridge"
)

func TestErrorCodesAndKinds(t *testing.T) {
	argument, state := bridge.ErrInvalidArgument, bridge.ErrInvalidState
	tests := []struct {
		err, kind  error
		code, text string // a code never changes
	}{
		{bridge.ErrNotANumber, argument, "not_a_number", "bridge size must be written in digits"},
		{bridge.ErrSizeOutOfRange, argument, "size_out_of_range", "bridge size must be from 3 to 20"},
		{bridge.ErrInvalidDirection, argument, "invalid_direction", "direction must be U or D"},
		{bridge.ErrInvalidCommand, argument, "invalid_command", "command must be R or Q"},
		{bridge.ErrInvalidSave, argument, "invalid_save", "save cannot be loaded"},
		{bridge.ArgumentError("new"), argument, "new", `invalid argument "new"`},
		{bridge.ErrNotStarted, state, "not_started", "game has not been started"},
		{bridge.ErrFallen, state, "fallen", "player has fallen and must retry or quit"},
		{bridge.ErrNotFallen, state, "not_fallen", "player can retry or quit only after a fall"},
		{bridge.ErrGameOver, state, "game_over", "game is over"},
		{bridge.StateError("new"), state, "new", `invalid state "new"`},
		{bridge.ErrBadGenerator, nil, "", "number generator must give 0 or 1"},
	}
	for _, tt := range tests {
		err := fmt.Errorf("%w", tt.err)
		checkError(t, err, tt.err, tt.text)

		var argumentErr bridge.ArgumentError
		var stateErr bridge.StateError
		if want := tt.kind == argument; errors.Is(err, argument) != want || errors.As(err, &argumentErr) != want {
			t.Errorf("%v: want argument error = %t", err, want)
		}
		if want := tt.kind == state; errors.Is(err, state) != want || errors.As(err, &stateErr) != want {
			t.Errorf("%v: want state error = %t", err, want)
		}
		if code := string(argumentErr) + string(stateErr); code != tt.code {
			t.Errorf("%v: got code %q, want %q", err, code, tt.code)
		}
	}
}

func TestErrorsQuoteInputSafely(t *testing.T) {
	for input, quoted := range map[string]string{
		"":                         `""`,
		"u":                        `"u"`,
		"\x1b[2J\n\xff":            `"\x1b[2J\n\xff"`,
		strings.Repeat("é", 16):    `"éééééééééééééééé"`,
		strings.Repeat("é", 17):    `"éééééééééééééééé"...`,
		strings.Repeat("x", 1<<20): `"xxxxxxxxxxxxxxxx"...`,
	} {
		_, err := bridge.ParseSize(input)
		checkError(t, err, bridge.ErrNotANumber, "bridge size must be written in digits, not "+quoted)
		_, err = bridge.ParseDirection(input)
		checkError(t, err, bridge.ErrInvalidDirection, "direction must be U or D, not "+quoted)
		_, err = bridge.ParseCommand(input)
		checkError(t, err, bridge.ErrInvalidCommand, "command must be R or Q, not "+quoted)
	}
}
