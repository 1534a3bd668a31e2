package bridge_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"example.com/bridge"
)

func FuzzParsers(f *testing.F) {
	for _, s := range []string{
		"", "2", "3", "020", "21", "+3", "３", " 3", "18446744073709551619", "99999999999999999999x",
		"U", "D", "R", "Q", "u", "U\n", "UD", "UDD", longAnswer, longAnswer + "U", "\x1b\xff\x00",
	} {
		f.Add(s)
	}
	for b := range 256 {
		f.Add(string([]byte{byte(b)}))
	}
	grammar := func(expr string) func(string) bool { return regexp.MustCompile(`\A(` + expr + `)\z`).MatchString }
	isNumber, isSize := grammar(`[0-9]+`), grammar(`0*([3-9]|1[0-9]|20)`)
	isPanels, isBridge := grammar(`[UD]*`), grammar(`[UD]{3,20}`)
	isDirection, isCommand := grammar(`[UD]`), grammar(`[RQ]`)

	f.Fuzz(func(t *testing.T, s string) {
		check := func(valid bool, got, want string, err, wantErr error) {
			t.Helper()
			switch {
			case valid && (err != nil || got != want):
				t.Errorf("%q: got %s, %v; want %s", s, got, err, want)
			case !valid && !isOnly(err, wantErr):
				t.Errorf("%q: got %s, %v; want %v", s, got, err, wantErr)
			case !valid && (len(err.Error()) > 250 || strings.ContainsFunc(err.Error(), unicode.IsControl)):
				t.Errorf("%q: the error %q is unfit for a log", s, err)
			}
		}
		sizeErr, bridgeErr := bridge.ErrNotANumber, bridge.ErrInvalidDirection
		if isNumber(s) {
			sizeErr = bridge.ErrSizeOutOfRange
		}
		if isPanels(s) {
			bridgeErr = bridge.ErrSizeOutOfRange
		}
		size, err := bridge.ParseSize(s)
		check(isSize(s), fmt.Sprint(size), strings.TrimLeft(s, "0"), err, sizeErr)
		b, err := bridge.ParseBridge(s)
		check(isBridge(s), b.String(), s, err, bridgeErr)
		d, err := bridge.ParseDirection(s)
		check(isDirection(s), d.String(), s, err, bridge.ErrInvalidDirection)
		c, err := bridge.ParseCommand(s)
		check(isCommand(s), c.String(), s, err, bridge.ErrInvalidCommand)
	})
}

func FuzzActions(f *testing.F) {
	f.Add(uint8(0), uint32(1), []byte("RQUUUDRUDDUDRQ"))
	f.Add(uint8(0), uint32(1), []byte("DRUURUDD"))
	f.Add(uint8(0), uint32(1), []byte("u\x00UDUxQUDRQ"))
	f.Add(uint8(5), uint32(0), bytes.Repeat([]byte("DUR"), 12))
	f.Add(uint8(17), uint32(0), bytes.Repeat([]byte("D"), 21))

	f.Fuzz(func(t *testing.T, size uint8, n uint32, actions []byte) {
		m := model{answer: nthAnswer(3+int(size%18), int(n))}
		g := gameAfter(t, m.answer, "")
		checks := 100 // checkState is dear, and the fuzzer reports a hang if one input takes 10 s
		for _, action := range actions {
			if performBoth(t, g, &m, action) && checks > 0 {
				checks--
				checkState(t, *g, m)
			}
		}
		checkState(t, *g, m)
	})
}

func FuzzLoadGame(f *testing.F) {
	for _, tt := range savesV1 {
		f.Add("\ufeff" + tt.save + "\r\n")
		f.Add(tt.save[:strings.LastIndex(tt.save, ".")])
	}
	f.Add("v1.UDD.3.1.fallen")
	f.Add("v1.UDD.0.2147483647.quit")
	f.Add("v1.UDD.0.2147483647.fallen")
	f.Add("v1.UDD.0.2147483648.playing")

	f.Fuzz(func(t *testing.T, text string) {
		// Sealing gets mutated text past the checksum to the checks behind it.
		for _, save := range []string{text, seal(text)} {
			g, err := bridge.LoadGame(save)
			if err != nil {
				checkError(t, err, bridge.ErrInvalidSave, "")
				if g != nil || strings.ContainsAny(err.Error(), "UD0123456789") {
					t.Fatalf("LoadGame(%q) = %v, %v", save, g, err)
				}
				continue
			}
			again, err := g.Save()
			if err != nil || again != strings.TrimSpace(strings.ReplaceAll(save, "\ufeff", " ")) {
				t.Fatalf("%q loads, then saves as %q, %v", save, again, err)
			}
			checkState(t, *g, replay(t, strings.Split(again, ".")[1], g.Record()))
		}
	})
}

// replay plays the model to where r says that the player stands.
func replay(t *testing.T, answer string, r bridge.Record) model {
	if r.Attempts < 1 || int64(r.Attempts) >= 1<<31 || len(answer) < 3 || len(answer) > 20 {
		t.Fatalf("no play on %q leads to %#v", answer, r)
	}
	m := model{answer: answer, retries: r.Attempts - 1}
	for _, step := range r.Steps {
		_, err := m.perform(byte(step.Direction))
		must(t, err)
	}
	if r.State == bridge.Quit {
		_, err := m.perform('Q')
		must(t, err)
	}
	return m
}

func FuzzConsole(f *testing.F) {
	for i, input := range []string{
		"", "3\nU\nU\nR\nD\nQ\n", "\ufeff３\r\nＵ\r\n D \r\nD\r\nmore", "3\rD\r\rR\n\rU", "\xff\xfe3\x00\r\x00\n\x00",
		"x\n21\n\n20\nu\nㅕ\n@everyone\x1b[2J\nD\nq\nㅂ\nQ", "15\r\x00U\u200b\r\x00", utf16LE("3\r\nD\r\nQ\r\n"),
	} {
		for stage := range stages {
			f.Add(input, uint8(stage), uint8(i), uint16(i), false)
			f.Add(input, uint8(stage), uint8(0), uint16(1), true)
		}
	}
	lineEnd := regexp.MustCompile(`\r\x00?\n?|\n`)
	drawn := regexp.MustCompile(`\A(\[ [OX ]( \| [OX ])* \]|(총 시도한 횟수|Attempts): [0-9]+)\z`)
	stock := stockLines(f)

	f.Fuzz(func(t *testing.T, input string, stage, readSize uint8, timeout uint16, english bool) {
		newConsole := func() *bridge.Console {
			c, _ := consoleAfter(t, stages[int(stage)%len(stages)])
			if english {
				c.Language = bridge.English
			}
			return c
		}

		// Handle sets the standard for Run.
		lines := lineEnd.Split(input, -1)
		wantErr := io.ErrUnexpectedEOF
		for i, line := range lines {
			if len(line) > 64<<10 {
				lines, wantErr = lines[:i], bufio.ErrTooLong
				break
			}
			line = strings.ReplaceAll(line, "\x00", "")
			if mark := line[:min(2, len(line))]; mark == utf16LE("") || mark == utf16BE("") {
				line = line[2:]
			}
			lines[i] = line
			if line == "" && i == len(lines)-1 {
				lines = lines[:i]
			}
		}
		c := newConsole()
		want := converse(t, c, lines)
		if c.Done() {
			wantErr = nil
		}

		for _, n := range []int{len(input), 1 + int(readSize)} {
			in := strings.NewReader(input)
			out, err := runWithPeer(t, newConsole(), readerFunc(func(p []byte) (int, error) { return in.Read(p[:min(n, len(p))]) }))
			if out != want || !errors.Is(err, wantErr) {
				t.Fatalf("in reads of %d: got %v and\n%s\nwant %v and\n%s", n, err, out, wantErr, want)
			}
		}
		n := int(timeout) % (len(input) + 1)
		in := bufio.NewReaderSize(timeoutAt(input, n), len(input)+1)
		got, err := runAndResume(t, newConsole(), in)
		if got != want || !errors.Is(err, wantErr) {
			t.Fatalf("with a timeout after %d bytes: got %v and\n%s\nwant %v and\n%s", n, err, got, wantErr, want)
		}
		if wantErr == io.ErrUnexpectedEOF && in.Buffered() > 0 {
			t.Fatalf("left %d bytes unread at the end of input", in.Buffered())
		}
		for _, line := range strings.Split(want, "\n") {
			if !stock[line] && !drawn.MatchString(line) {
				t.Fatalf("the line %q is not stock text, so it may echo the input", line)
			}
		}
	})
}

// stockLines returns every line that Run can write, but for maps and
// counts, by making each kind of mistake at each prompt.
func stockLines(tb testing.TB) map[string]bool {
	mistakes := []string{"", "\xff", "?", "99", "u", "r", "ㅇ", "ㄱ", "\x1b"}
	stock := map[string]bool{}
	for _, language := range []bridge.Language{bridge.Korean, bridge.English} {
		for _, answers := range []string{"3 D Q", "3 U D D"} {
			var lines []string
			for _, answer := range strings.Fields(answers) {
				lines = append(append(lines, mistakes...), answer)
			}
			said := converse(tb, &bridge.Console{Maker: makerOf("UDD"), Language: language}, lines)
			for _, line := range strings.Split(said, "\n") {
				stock[line] = true
			}
		}
	}
	return stock
}
