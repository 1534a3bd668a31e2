package bridge_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"example.com/bridge"
)

// savesV1 must load in every later release. Never edit one.
// Their checksums come from zlib's crc32.
var savesV1 = []struct{ save, answer, actions string }{
	{"v1.UDD.0.1.playing.a204eb0c", "UDD", ""},
	{"v1.UDD.2.1.playing.fa6852cd", "UDD", "UD"},
	{"v1.UDD.1.2.fallen.6490b1c2", "UDD", "DRUU"},
	{"v1.UDD.2.1.quit.184c0d81", "UDD", "UDUQ"},
	{"v1.UDD.3.1.cleared.6773160e", "UDD", "UDD"},
	{"v1.DDU.0.22.fallen.0dc07df0", "DDU", strings.Repeat("UR", 21) + "U"},
	{"v1.DUUDUDDDUUUDUDUUDDUD.11.13.playing.a202c6d4", "DUUDUDDDUUUDUDUUDDUD", strings.Repeat("UR", 12) + "DUUDUDDDUUU"},
}

// seal adds the checksum to the body of a save.
func seal(body string) string {
	return fmt.Sprintf("%s.%08x", body, crc32.ChecksumIEEE([]byte(body)))
}

func TestSavesV1(t *testing.T) {
	for _, tt := range savesV1 {
		want := gameAfter(t, tt.answer, tt.actions)
		if got, err := want.Save(); got != tt.save || err != nil {
			t.Errorf("Save() = %q, %v; want %q", got, err, tt.save)
		}
		for _, text := range []string{
			tt.save, tt.save + strings.Repeat("\n", 64), "\ufeff \t" + tt.save + "\u3000\r\n",
			tt.save + "\ufeff", " \ufeff" + tt.save + "\n\ufeff\n",
		} {
			if got, err := bridge.LoadGame(text); err != nil || *got != *want {
				t.Errorf("LoadGame(%q) = %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestSaveZeroGame(t *testing.T) {
	_, err := new(bridge.Game).Save()
	checkError(t, err, bridge.ErrNotStarted, "")
}

func TestLoadGameNoticesAnyOneSlip(t *testing.T) {
	for _, tt := range savesV1 {
		s := tt.save
		for i := range len(s) {
			slips := []string{s[:i], s[:i] + s[i+1:]}
			for b := byte('!'); b <= '~'; b++ {
				slips = append(slips, s[:i]+string(b)+s[i+1:], s[:i+1]+string(b)+s[i+1:])
			}
			for _, slip := range slips {
				if g, err := bridge.LoadGame(slip); slip != s && (g != nil || !errors.Is(err, bridge.ErrInvalidSave)) {
					t.Fatalf("LoadGame(%q) = %v, %v", slip, g, err)
				}
			}
		}
	}
}

func TestLoadGameNamesTheCause(t *testing.T) {
	for cause, bodies := range map[string][]string{
		"it does not start with a known version": {"", "v2.UDD.0.1.playing", "v10.UDD.0.1.playing", "V1.UDD.0.1.playing"},
		"part of it is missing":                  {"v1", "v1.UDD.0.1"},
		"it is too long":                         {"v1.UDD.0.1." + strings.Repeat("x", 45)},
		"it is damaged": {
			"v1.UD.0.1.playing", "v1.udd.0.1.playing", "v1.UDD.00.1.playing", "v1.UDD.0.+1.playing", "v1.UDD..1.playing",
			"v1.UDD.0.99999999999999999999.playing", "v1.UDD.0.1.playing.more",
		},
		"play cannot reach its state": {
			"v1..0.1.cleared", "v1.UDD.0.0.playing", "v1.UDD.0.-1.playing", "v1.UDD.-1.1.playing", "v1.UDD.3.1.playing",
			"v1.UDD.3.1.fallen", "v1.UDD.3.1.quit", "v1.UDD.2.1.cleared", "v1.UDD.4.1.cleared", "v1.UDD.0.1.", "v1.UDD.0.1.won",
			"v1.UDD.0.1." + strings.Repeat("x", 44), // 64 bytes when sealed
		},
	} {
		for _, body := range bodies {
			t.Run(body, func(t *testing.T) {
				_, err := bridge.LoadGame(seal(body))
				checkError(t, err, bridge.ErrInvalidSave, "save cannot be loaded: "+cause)
			})
		}
	}
}
