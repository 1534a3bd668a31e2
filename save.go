package bridge

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"unicode"
)

// Save returns the whole game as one word for [LoadGame], or [ErrNotStarted]
// for the zero Game. Each game has exactly one save, of at most 64 ASCII
// letters, digits and dots:
//
//	v1.UDD.1.2.fallen.6490b1c2
//
// Its fields are the format version, the bridge, the steps safely crossed in
// this attempt, the number of attempts, the state, and a checksum. Numbers are
// decimal with no sign or padding. The checksum is the IEEE CRC-32 of all that
// comes before the last dot, as eight lower-case hex digits.
//
// A save holds the answer, and its checksum stops accidents but not tampering,
// so keep it from the player. That is also why Game has no MarshalText method:
// loggers and JSON encoders would call it and print the answer.
//
// Keep a save on the server even when it is encrypted and signed: a player who
// holds it, as in a cookie, can undo each fall by sending back an older one, and
// so clear any bridge on attempt 1.
func (g *Game) Save() (string, error) {
	if g.state == "" {
		return "", ErrNotStarted
	}
	return g.encode(), nil
}

func (g *Game) encode() string {
	body := fmt.Appendf(nil, "v1.%s.%d.%d.%s", g.bridge, g.crossed, g.attempts, g.state)
	return fmt.Sprintf("%s.%08x", body, crc32.ChecksumIEEE(body))
}

const maxSaveLen = 64

// LoadGame restores a game from the text of [Game.Save], ignoring white space
// and byte order marks around it. A save that is too long, damaged, of an
// unknown version, or in a state that play cannot reach is [ErrInvalidSave].
// The error does not quote the save.
//
// A save comes from the program's own store, so a server should treat that
// error as its own fault (HTTP 500), although it is an [ArgumentError].
func LoadGame(save string) (*Game, error) {
	save = trim(save)
	if len(save) > maxSaveLen {
		return nil, fmt.Errorf("%w: it is too long", ErrInvalidSave)
	}
	fields := strings.SplitN(save, ".", 6)
	if fields[0] != "v1" {
		return nil, fmt.Errorf("%w: it does not start with a known version", ErrInvalidSave)
	}
	if len(fields) < 6 {
		return nil, fmt.Errorf("%w: part of it is missing", ErrInvalidSave)
	}

	// Encoding the game again checks the checksum and the spelling of every
	// field at once, so the parse errors add nothing.
	g := &Game{state: State(strings.Clone(fields[4]))} // keep none of the caller's text
	g.bridge, _ = ParseBridge(fields[1])
	g.crossed, _ = strconv.Atoi(fields[2])
	g.attempts, _ = strconv.Atoi(fields[3])
	if g.encode() != save {
		return nil, fmt.Errorf("%w: it is damaged", ErrInvalidSave)
	}
	if !g.reachable() {
		return nil, fmt.Errorf("%w: play cannot reach its state", ErrInvalidSave)
	}
	return g, nil
}

// trim removes the white space and byte order marks around s.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}

// reachable reports whether some sequence of calls leads from NewGame to g.
func (g *Game) reachable() bool {
	if g.bridge.size == 0 || g.attempts < 1 || g.attempts > maxAttempts {
		return false
	}
	switch g.state {
	case Playing, Fallen, Quit:
		return 0 <= g.crossed && g.crossed < g.bridge.size
	case Cleared:
		return g.crossed == g.bridge.size
	}
	return false
}
