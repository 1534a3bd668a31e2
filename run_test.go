package bridge_test

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/bridge"
)

var errBroken = errors.New("broken")

// run plays in on the bridge UDD.
func run(in io.Reader) (*bridge.Console, string, error) {
	c := &bridge.Console{Maker: makerOf("UDD")}
	var out strings.Builder
	err := c.Run(in, &out)
	return c, out.String(), err
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// noMoreReads stands for a player who has not typed anything more yet.
func noMoreReads(t *testing.T) io.Reader {
	return readerFunc(func([]byte) (int, error) {
		t.Error("Run waited for input that it does not need")
		return 0, errBroken
	})
}

// timeoutAt gives input with one timeout, after its first n bytes.
func timeoutAt(input string, n int) io.Reader {
	errs := []error{os.ErrDeadlineExceeded, io.EOF}
	timeout := readerFunc(func([]byte) (_ int, err error) {
		err, errs = errs[0], errs[1:]
		return 0, err
	})
	return io.MultiReader(strings.NewReader(input[:n]), timeout, strings.NewReader(input[n:]))
}

// runAndResume runs c, and again if it times out. It returns all that c said,
// less the Start with which it resumed.
func runAndResume(c *bridge.Console, in io.Reader) (string, error) {
	var first, second strings.Builder
	if err := c.Run(in, &first); !errors.Is(err, os.ErrDeadlineExceeded) {
		return first.String(), err
	}
	start := c.Start()
	err := c.Run(in, &second)
	return first.String() + strings.TrimPrefix(second.String(), start), err
}

// utf16LE and utf16BE encode ASCII text, with a byte order mark.
func utf16LE(text string) string { return "\xff\xfe" + strings.ReplaceAll(text, "", "\x00")[1:] }
func utf16BE(text string) string {
	return "\xfe\xff" + strings.ReplaceAll(text, "", "\x00")[:2*len(text)]
}

func TestRunReadsInputHoweverSaved(t *testing.T) {
	const answers = "3 D R U D D"
	_, want := consoleAfter(t, answers)
	endedBy := func(end string) string { return endEach(answers, end) }
	for _, input := range []string{
		endedBy("\n"), endedBy("\r\n"), endedBy("\r"), endedBy("\u00a0\t\r\n\u3000 "), endedBy("\n\ufeff"),
		"\ufeff" + endedBy("\r\n") + "\r\n\r\n",
		"3\rD\nR\r\nU\rD\rD",
		"０３\nＤ\nＲ\nＵ\nＤ\nＤ\n",
		endedBy("\r\x00"),
		utf16LE(endedBy("\r\n")), utf16LE(endedBy("\n")), utf16LE(endedBy("\r")), utf16LE("3\r\nD\r\nR\r\nU\r\nD\r\nD"),
		utf16BE(endedBy("\r\n")), utf16BE(endedBy("\n")), utf16BE(endedBy("\r")),
		strings.Repeat(" ", 64<<10-1) + endedBy("\r\n"), // the longest line allowed
		endedBy("\r\x00" + strings.Repeat("\x00", 64<<10-1)),
	} {
		for _, split := range []func(io.Reader) io.Reader{iotest.HalfReader, iotest.OneByteReader, iotest.DataErrReader} {
			if _, got, err := run(split(strings.NewReader(input))); got != want || err != nil {
				t.Errorf("%.40q: error %v, output\n%s", input, err, got)
			}
		}
	}
}

func TestRunCountsEachBlankLine(t *testing.T) {
	for input, want := range map[string]int{
		"\n": 1, "\r": 1, "\r\n": 1, "\n\r": 2, "\r\r\n": 2, "\r\n\n": 2, "\r\n\r\n": 2,
		"\r\x00\r\x00": 2, utf16LE(""): 0, utf16LE("\r\n"): 1, utf16LE("\n\n"): 2, utf16BE("\r\n\n"): 2,
	} {
		for _, in := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if _, out, _ := run(in); strings.Count(out, "[ERROR] ") != want {
				t.Errorf("%q: want %d errors, got\n%s", input, want, out)
			}
		}
	}
}

func TestRunResumesAfterReadErrors(t *testing.T) {
	tests := []struct {
		rest io.Reader
		want error
		text string
	}{
		{strings.NewReader(""), io.ErrUnexpectedEOF, "input ended before the game was over: unexpected EOF"},
		{iotest.ErrReader(errBroken), errBroken, "reading input: broken"},
		{io.MultiReader(strings.NewReader("U"), iotest.ErrReader(errBroken)), errBroken, ""},
		{io.MultiReader(strings.NewReader("U"), iotest.ErrReader(io.ErrUnexpectedEOF)), io.ErrUnexpectedEOF, ""},
		{readerFunc(func([]byte) (int, error) { return 0, nil }), io.ErrNoProgress, ""},
		{io.MultiReader(strings.NewReader(strings.Repeat("U", 64<<10+1)), noMoreReads(t)), bufio.ErrTooLong,
			"reading input: line is over 64 KiB: bufio.Scanner: token too long"},
		{io.MultiReader(strings.NewReader(strings.Repeat("\x00", 64<<10+1)), noMoreReads(t)), bufio.ErrTooLong, ""},
	}
	for _, tt := range tests {
		c, _, err := run(io.MultiReader(strings.NewReader("3\nU\n"), tt.rest))
		checkError(t, err, tt.want, tt.text)

		var out strings.Builder
		must(t, c.Run(strings.NewReader("D\nD\n"), &out))
		if got := out.String(); !strings.HasPrefix(got, "[ O ]\n[   ]\n\n"+askMove) || !strings.HasSuffix(got, winOnUDD) {
			t.Errorf("after %v, resumed with\n%s", tt.want, got)
		}
	}
}

func TestRunLosesNothingToATimeout(t *testing.T) {
	const answers, rest = "12 x U D U R D Q", "thanks for playing\n"
	_, want := consoleAfter(t, answers)
	endedBy := func(end string) string { return endEach(answers, end) }
	for game, bufferSize := range map[string]int{
		endedBy("\r\n"): 100, endedBy("\r\x00"): 100, utf16BE(endedBy("\r\n")): 100, endedBy("\r"): 16,
		strings.Repeat(" ", 13) + endedBy("\n"): 16, // the first line is a byte short of the buffer
	} {
		for n := range strings.Index(game, "Q") + 2 {
			r := bufio.NewReaderSize(nil, bufferSize)
			for _, in := range []io.Reader{r, bufio.NewReadWriter(r, nil)} {
				r.Reset(timeoutAt(game+rest, n))
				got, err := runAndResume(&bridge.Console{Maker: makerOf("UDD")}, in)
				if left, _ := io.ReadAll(in); got != want || err != nil || string(left) != rest {
					t.Fatalf("%T, a timeout after %q: error %v, left %q, output\n%s", in, game[:n], err, left, got)
				}
			}
		}
	}
}

// Neither a last line with no end nor an overlong one is there to be read twice.
func TestRunConsumesWhatItHasJudged(t *testing.T) {
	for input, want := range map[string]string{"3\nD\nQ": "", strings.Repeat("x", 64<<10+1) + "yz": "yz"} {
		in := bufio.NewReaderSize(strings.NewReader(input), 1<<17)
		_, _, err := run(in)
		if left, _ := io.ReadAll(in); string(left) != want {
			t.Errorf("%.40q: error %v, left %.40q, want %q", input, err, left, want)
		}
	}
}

func TestRunReturnsWriteErrors(t *testing.T) {
	const answers = "x 3 D R D Q"
	_, whole := consoleAfter(t, answers)
	for given, want := range map[error]error{errBroken: errBroken, nil: io.ErrShortWrite} {
		for n := range len(whole) {
			var room int
			full := writerFunc(func(p []byte) (int, error) {
				if len(p) > room {
					return room, given
				}
				room -= len(p)
				return len(p), nil
			})
			for _, out := range []io.Writer{full, bufio.NewWriter(full)} { // the second fails in Flush
				room = n
				c := bridge.Console{Maker: makerOf("UDD")}
				err := c.Run(strings.NewReader(endEach(answers, "\n")), out)
				checkError(t, err, want, "writing output: "+want.Error())
			}
		}
	}
}

func TestRunReturnsHandleErrors(t *testing.T) {
	c := bridge.Console{Maker: bridge.NewBridgeMaker(&numbers{2})}
	err := c.Run(strings.NewReader("3\n"), io.Discard)
	checkError(t, err, bridge.ErrBadGenerator, "number generator must give 0 or 1, not 2")
}

func TestRunNeverWaitsNeedlessly(t *testing.T) {
	t.Run("after a CR", func(t *testing.T) {
		_, _, err := run(io.MultiReader(strings.NewReader("3\rD\rQ\r"), noMoreReads(t)))
		must(t, err)
	})
	t.Run("after the end of input", func(t *testing.T) {
		var in io.Reader
		in = readerFunc(func(p []byte) (int, error) {
			in = noMoreReads(t)
			return copy(p, "3"), io.EOF
		})
		_, out, err := run(readerFunc(func(p []byte) (int, error) { return in.Read(p) }))
		checkError(t, err, io.ErrUnexpectedEOF, "")
		if !strings.HasSuffix(out, askMove) {
			t.Errorf("the last line did not count:\n%s", out)
		}
	})
	t.Run("on a finished game", func(t *testing.T) {
		c := bridge.Console{Game: gameAfter(t, "UDD", "UDD")}
		var out strings.Builder
		if err := c.Run(noMoreReads(t), &out); err != nil || out.String() != winOnUDD {
			t.Errorf("error %v, output\n%s", err, &out)
		}
	})
	t.Run("on the zero Game", func(t *testing.T) {
		c := bridge.Console{Game: new(bridge.Game)}
		checkError(t, c.Run(noMoreReads(t), io.Discard), bridge.ErrNotStarted, "")
		if c.Start() != "" || c.Done() {
			t.Errorf("starts with %q, done %t", c.Start(), c.Done())
		}
	})
}

func TestRunRepliesBeforeReading(t *testing.T) {
	answers := strings.Fields("x 3 D Q")
	var seen strings.Builder
	w := bufio.NewWriterSize(&seen, 1000)
	for _, out := range []io.Writer{&seen, w, bufio.NewReadWriter(nil, w)} {
		seen.Reset()
		typed := 0
		checkSeen := func() {
			if _, want := consoleAfter(t, strings.Join(answers[:typed], " ")); seen.String() != want {
				t.Fatalf("through %T, after %q the player has seen\n%s", out, answers[:typed], &seen)
			}
		}
		c := bridge.Console{Maker: makerOf("UDD")}
		must(t, c.Run(readerFunc(func(p []byte) (int, error) {
			checkSeen()
			typed++
			return copy(p, answers[typed-1]+"\n"), nil
		}), out))
		checkSeen()
	}
}

func TestRunSharesABufferedReader(t *testing.T) {
	const answers, rest = "3 U U Q", "thanks for playing\n"
	_, want := consoleAfter(t, answers)
	for _, end := range []string{"\n", "\r\n", "\r", "\r\x00"} {
		game := endEach(answers, end)
		twice := game + game
		for cut := range len(twice) { // the input arrives in two parts
			in := bufio.NewReaderSize(io.MultiReader(strings.NewReader(twice[:cut]), strings.NewReader(twice[cut:]+rest)), 32)
			for range 2 {
				if _, got, err := run(in); got != want || err != nil {
					t.Fatalf("%q cut at %d: error %v, output\n%s", twice, cut, err, got)
				}
			}
			wantLeft := rest
			if twice[cut:] == end[1:] {
				wantLeft = end[1:] + rest // Run would have had to wait for it
			}
			if left, _ := io.ReadAll(in); string(left) != wantLeft {
				t.Errorf("%q cut at %d: left %q, want %q", twice, cut, left, wantLeft)
			}
		}
	}
}
