package bridge_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unicode/utf8"

	"example.com/bridge"
)

// The Korean protocol.
const (
	greeting   = "다리 건너기 게임을 시작합니다.\n\n"
	askSize    = "다리의 길이를 입력해주세요.\n"
	askMove    = "이동할 칸을 선택해주세요. (위: U, 아래: D)\n"
	askCommand = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n"
	result     = "최종 게임 결과\n%s\n\n게임 성공 여부: %s\n총 시도한 횟수: %d\n"

	winOnUDD  = "최종 게임 결과\n[ O |   |   ]\n[   | O | O ]\n\n게임 성공 여부: 성공\n총 시도한 횟수: 1\n"
	quitOnUDD = "최종 게임 결과\n[   ]\n[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 2\n"

	// Two of the rules that end an [ERROR] line. Their wording may change.
	directionRule = "이동할 칸은 대문자 U(위) 또는 D(아래)여야 합니다.\n"
	commandRule   = "명령은 대문자 R(재시도) 또는 Q(종료)여야 합니다.\n"
)

// translations holds, for each Language, how it says what the model says in Korean.
var translations = [...]*strings.Replacer{bridge.Korean: strings.NewReplacer(), bridge.English: strings.NewReplacer(
	askMove, "Choose a panel. (up: U, down: D)\n", directionRule, "Type a capital U (up) or D (down).\n",
	askCommand, "You fell. Try again? (retry: R, quit: Q)\n", commandRule, "Type a capital R (retry) or Q (quit).\n",
	"최종 게임 결과", "Final result", "게임 성공 여부", "Outcome", "성공", "success", "실패", "failure", "총 시도한 횟수", "Attempts",
)}

// stages holds answers that lead consoleAfter to each point of the dialogue.
var stages = []string{"", "3", "3 U", "3 D", "3 D R", "3 D Q", "3 U D D"}

// consoleAfter returns a console for the bridge UDD that has handled the words
// of answers, and all that it said.
func consoleAfter(t *testing.T, answers string) (*bridge.Console, string) {
	c := &bridge.Console{Maker: makerOf("UDD")}
	return c, converse(t, c, strings.Fields(answers))
}

// converse returns all that c says to lines, until they or the game end.
func converse(tb testing.TB, c *bridge.Console, lines []string) string {
	var said strings.Builder
	said.WriteString(c.Start())
	for _, line := range lines {
		if c.Done() {
			break
		}
		reply, err := c.Handle(line)
		if err != nil {
			tb.Errorf("Handle(%.40q): %v", line, err) // not Fatal, since goroutines call this
		}
		said.WriteString(reply)
	}
	return said.String()
}

func TestProtocol(t *testing.T) {
	const opening = greeting + askSize + "\n" + askMove + "[ O ]\n[   ]\n\n" + askMove
	for answers, want := range map[string]string{
		"3 U U R D Q": opening + "[ O | X ]\n[   |   ]\n\n" + askCommand + askMove + "[   ]\n[ X ]\n\n" + askCommand + quitOnUDD,
		"3 U D D":     opening + "[ O |   ]\n[   | O ]\n\n" + askMove + "[ O |   |   ]\n[   | O | O ]\n\n" + winOnUDD,
	} {
		if _, got := consoleAfter(t, answers); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", answers, got, want)
		}
	}
}

func TestStartAndDone(t *testing.T) {
	tests := []struct {
		answers, want string
		done          bool
	}{
		{"", greeting + askSize, false},
		{"3", askMove, false},
		{"3 U", "[ O ]\n[   ]\n\n" + askMove, false},
		{"3 D", "[   ]\n[ X ]\n\n" + askCommand, false},
		{"3 D R", askMove, false},
		{"3 D R D Q", quitOnUDD, true},
		{"3 U D D", winOnUDD, true},
	}
	for _, tt := range tests {
		c, _ := consoleAfter(t, tt.answers)
		if got := c.Start(); got != tt.want || c.Done() != tt.done {
			t.Errorf("after %q: done %t, got\n%s\nwant\n%s", tt.answers, c.Done(), got, tt.want)
		}
	}
}

func TestHandleReadsWhatThePlayerSees(t *testing.T) {
	// Format characters, variation selectors and other default ignorables.
	unseen := strings.Split("\u00ad\u0600\u061c\u200b\u200f\u2060\u2068\ufeff\U000e007f\u180b\ufe0e\U000e01ef\u034f\u3164\uffa0\U000e0000", "")
	for _, tt := range []struct{ before, clean, wide string }{
		{"", "12", "１２"}, {"", "9", "９"}, {"3", "U", "Ｕ"}, {"3 D", "Q", "Ｑ"}, {"3", "d", "ｄ"},
	} {
		chars := strings.Split(tt.clean, "")
		lines := []string{tt.wide, strings.Join(chars, "\ufe0f\u20e3") + "\u20e3", fmt.Sprintf("%65536s", tt.clean)}
		for _, u := range unseen {
			lines = append(lines, u+"\u3000"+strings.Join(chars, u)+u+" "+u+"\r\n")
		}
		_, want := consoleAfter(t, tt.before+" "+tt.clean)
		for _, line := range lines {
			c := &bridge.Console{Maker: makerOf("UDD")}
			if got := converse(t, c, append(strings.Fields(tt.before), line)); got != want {
				t.Errorf("%+.40q after %q: got\n%s\nwant\n%s", line, tt.before, got, want)
			}
		}
	}
}

func TestMistakes(t *testing.T) {
	// The parts of an [ERROR] line.
	const (
		tooLong   = "입력이 64 KiB를 넘습니다. "
		notUTF8   = "입력이 UTF-8 텍스트가 아닙니다. "
		special   = "방향키 같은 특수 키는 쓸 수 없습니다. "
		blank     = "입력이 비어 있습니다. "
		hangul    = "한글이 입력되었으니 한/영 키를 눌러주세요. "
		lowerCase = "소문자는 쓸 수 없습니다. "

		digits    = "다리 길이는 3부터 20까지이며, 숫자 0~9로만 적어야 합니다.\n" + askSize
		inRange   = "다리 길이는 3 이상 20 이하여야 합니다.\n" + askSize
		direction = directionRule + askMove
		command   = commandRule + askCommand
	)
	tests := []struct {
		before string
		lines  []string
		want   string
	}{
		{"", []string{"three", "삼", "-3", "1 0", "U", "u", "ㅇ", "٤", "\x003"}, digits},
		{"", []string{"2", "21", "２１", "99999999999999999999"}, inRange},
		{"", []string{"", " \ufeff", "\u2060 \u3164", "\x00 \x00", "\x00\v\u0085\x00"}, blank + digits},
		{"", []string{"\xff\xfe3\x00", "\x1b\xff"}, notUTF8 + digits},
		{"", []string{"\x1b[C", "\x00 \a", "12\b"}, special + digits},
		{"", []string{fmt.Sprintf("%65537s", "3")}, tooLong + digits},
		{"3 U", []string{"3", "R", "Q", "UD", "U\nD", "U\tD", "U\u0085D", "@ALL", "\ufffd", "D\x00", "D\u0323", "D\uff00", "\uff5f"}, direction},
		{"3 U", []string{"up", "r", "uu", "위", "ㄱ", "ㅇㅇ"}, direction}, // no other case or mode would help
		{"3 U", []string{"u", " d ", "ｕ"}, lowerCase + direction},
		{"3 U", []string{"ㅕ", "ㅇ", "ㅇ \u200b"}, hangul + direction},
		{"3 U", []string{"\t"}, blank + direction},
		{"3 U", []string{"\xa4\xc5"}, notUTF8 + direction},
		{"3 U", []string{"\x1b[B", "\x1bOA", "\x1b", "@ALL\x1b[2J"}, special + direction},
		{"3 U", []string{"D\x7fU", "\x03", "\x04", "d\x1f", "\u009bA"}, special + direction},
		{"3 U", []string{strings.Repeat("\xff", 64<<10+1)}, tooLong + direction},
		{"3 D", []string{"U", "D", "RQ", "d", "retry", "n", "ㅕ", "종료"}, command},
		{"3 D", []string{"r", "q"}, lowerCase + command},
		{"3 D", []string{"ㄱ", "ㄲ", "ㅂ", "ㅃ"}, hangul + command},
		{"3 D", []string{"Q\x1a"}, special + command},
	}
	for _, tt := range tests {
		c, _ := consoleAfter(t, tt.before)
		before := c.Start()
		for _, line := range tt.lines {
			if got, err := c.Handle(line); got != "[ERROR] "+tt.want || err != nil {
				t.Errorf("%.40q after %q: got %q, %v; want %q", line, tt.before, got, err, "[ERROR] "+tt.want)
			}
			if c.Start() != before {
				t.Errorf("%.40q after %q changed the game", line, tt.before)
			}
		}
	}
}

func TestHandleErrors(t *testing.T) {
	tests := []struct {
		console bridge.Console
		line    string
		want    error
	}{
		{bridge.Console{Maker: makerOf("UDx")}, "3", bridge.ErrBadGenerator},
		{bridge.Console{Game: new(bridge.Game)}, "3", bridge.ErrNotStarted},
		{bridge.Console{Game: gameAfter(t, "UDD", "UDD")}, "3", bridge.ErrGameOver},
		{bridge.Console{Game: gameAfter(t, "UDD", "DQ")}, "3", bridge.ErrGameOver},
		{bridge.Console{Game: gameAfter(t, "UDD", "DQ")}, strings.Repeat("3", 64<<10+1), bridge.ErrGameOver},
	}
	for _, tt := range tests {
		before := tt.console.Start()
		reply, err := tt.console.Handle(tt.line)
		checkError(t, err, tt.want, "")
		if reply != "" || tt.console.Start() != before {
			t.Errorf("%v: replied %q, and now starts with %q", tt.want, reply, tt.console.Start())
		}
	}
}

// 40 fair bridges are all the same at most once in 8³⁹ runs.
func TestZeroConsoleBridgesVary(t *testing.T) {
	forEachSize(t, 20, func(t *testing.T, size int) {
		seen := map[bridge.Game]bool{}
		for range 40 {
			var c bridge.Console
			if reply, err := c.Handle(fmt.Sprint(size)); reply != "\n"+askMove || err != nil || c.Game.Record().Size != size {
				t.Fatalf("got %q, %v and %v; want %q and %d steps", reply, err, c.Game, "\n"+askMove, size)
			}
			seen[*c.Game] = true
		}
		if len(seen) == 1 {
			t.Error("40 zero Consoles played the same bridge")
		}
	})
}

func TestConsoleDrawsOncePerStep(t *testing.T) {
	forEachSize(t, 20, func(t *testing.T, size int) {
		allDown := script{pattern: "D"}
		c := bridge.Console{Maker: bridge.NewBridgeMaker(&allDown)}
		for _, line := range strings.Fields(fmt.Sprint("x 2 21 ", size, " x U x R D U Q x")) {
			converse(t, &c, []string{line}) // calls Start and Done too
		}
		c.Game = nil
		err := c.Run(strings.NewReader(fmt.Sprint("x\n", size, "\nU\nR", strings.Repeat("\nD", size))), io.Discard)
		if err != nil || allDown.drawn != 2*size {
			t.Errorf("two games: error %v after %d draws, want %d", err, allDown.drawn, 2*size)
		}
	})
}

// One Console serves throughout, and its fields change between calls, even in
// the middle of a Run. It must answer as a new one does that has loaded its save.
func TestConsoleFieldsAreAllOfItsState(t *testing.T) {
	random, lines := rand.New(rand.NewPCG(1, 2)), strings.Fields("3 4 U D R Q x d ㄱ")
	c, fresh := &bridge.Console{Maker: bridge.NewSeededMaker(0)}, &bridge.Console{Maker: bridge.NewSeededMaker(0)}
	var got, want bytes.Buffer
	var err, wantErr error
	round, line := 0, ""
	checkAndChange := func() {
		if got, want := got.Next(got.Len()), want.Next(want.Len()); !bytes.Equal(got, want) || !isOnly(err, wantErr) || !reflect.DeepEqual(c, fresh) {
			t.Fatalf("round %d, after the line %q: %+v gave %v and\n%s\nwant %+v, %v and\n%s", round, line, c, err, got, fresh, wantErr, want)
		}
		err, wantErr = nil, nil
		switch random.IntN(10) {
		case 0:
			c.Language ^= 1
		case 1:
			c.Maker = bridge.NewSeededMaker(random.Uint64())
		case 2:
			c.Game = nil
		case 3:
			c.Game = gameAfter(t, "UDD", "DRUUQ"[:random.IntN(6)])
		}
		fresh = &bridge.Console{Maker: c.Maker, Language: c.Language}
		if c.Game != nil {
			save, _ := c.Game.Save()
			fresh.Game, _ = bridge.LoadGame(save) // an error leaves nil, which fails above
		}
	}
	nextLine := func() string {
		line = lines[random.IntN(len(lines))] + "\n"
		var reply string
		reply, wantErr = fresh.Handle(line) // ErrGameOver for a finished game, even one swapped in during a Run
		want.WriteString(reply)
		return line
	}
	for round = range 2000 {
		var reply string
		reply, err = c.Handle(nextLine())
		got.WriteString(reply)
		checkAndChange()
		fmt.Fprint(&got, c.Done(), c.Start())
		fmt.Fprint(&want, fresh.Done(), fresh.Start())
		checkAndChange()
		want.WriteString(fresh.Start())
		err = c.Run(readerFunc(func(p []byte) (int, error) { checkAndChange(); return copy(p, nextLine()), nil }), &got)
		checkAndChange()
	}
}

func TestEnglish(t *testing.T) {
	const (
		size    = "How many steps should the bridge have? (3 to 20)\n"
		move    = "Choose a panel. (up: U, down: D)\n"
		command = "You fell. Try again? (retry: R, quit: Q)\n"

		want = "Welcome to the bridge-crossing game.\n\n" + size +
			"[ERROR] The input is not UTF-8 text. Type a number from 3 to 20, using only the digits 0 to 9.\n" + size +
			"[ERROR] The bridge must have from 3 to 20 steps.\n" + size + "\n" + move +
			"[ERROR] Lower-case letters are not accepted. Type a capital U (up) or D (down).\n" + move +
			"[ERROR] The line is over 64 KiB. Type a capital U (up) or D (down).\n" + move +
			"[ERROR] Arrow keys and other special keys do not work here. Type a capital U (up) or D (down).\n" + move +
			"[ERROR] That is Hangul, so switch the keyboard from Korean to English. Type a capital U (up) or D (down).\n" + move +
			"[   ]\n[ X ]\n\n" + command +
			"[ERROR] The line is empty. Type a capital R (retry) or Q (quit).\n" + command +
			"Final result\n[   ]\n[ X ]\n\nOutcome: failure\nAttempts: 1\n"
	)
	c := &bridge.Console{Maker: makerOf("UDD"), Language: bridge.English}
	if got := converse(t, c, []string{"\xff", "2", "3", "d", strings.Repeat("D", 1<<17), "\x1b[B", "ㅇ", "D", "", "Q"}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// A program may store a Language as its number, so the numbers never change.
func TestLanguageValues(t *testing.T) {
	if got := fmt.Sprintf("%d %d", bridge.Korean, bridge.English); got != "0 1" {
		t.Errorf("Korean and English are %s, want 0 1", got)
	}
	for unknown := bridge.Language(255); unknown > 1; unknown-- {
		c := bridge.Console{Language: unknown}
		if got := c.Start(); got != greeting+askSize {
			t.Errorf("language %d starts with %q, want Korean", unknown, got)
		}
	}
}

func TestConsolePlaysTheCallersOwnGame(t *testing.T) {
	for _, actions := range []string{"DRUDD", "DRUUQ"} {
		handled, ran := gameAfter(t, "UDD", ""), gameAfter(t, "UDD", "")
		byHandle, byRun := bridge.Console{Game: handled}, bridge.Console{Game: ran}
		typed := 0
		check := func() {
			want := gameAfter(t, "UDD", actions[:typed])
			if byHandle.Game != handled || *handled != *want {
				t.Fatalf("after %q, Handle plays a copy or has left the caller's game %v", actions[:typed], handled)
			}
			if byRun.Game != ran || *ran != *want {
				t.Fatalf("after %q, Run plays a copy or has left the caller's game %v", actions[:typed], ran)
			}
		}
		must(t, byRun.Run(readerFunc(func(p []byte) (int, error) {
			check()
			line := actions[typed : typed+1]
			typed++
			_, err := byHandle.Handle(line)
			return copy(p, line+"\n"), err
		}), io.Discard))
		check()
	}
}

var errBroken = errors.New("broken")

// A peer is both streams of a Run. It fails the test if Run closes it, or reads
// from it while a reply is unflushed.
type peer struct {
	t  *testing.T
	in io.Reader
	*bufio.Writer
}

func (p peer) Read(b []byte) (int, error) {
	if p.Buffered() > 0 {
		p.t.Fatalf("Run read with %d bytes unflushed", p.Buffered())
	}
	return p.in.Read(b)
}

func (p peer) Close() error {
	p.t.Error("Run closed a stream")
	return nil
}

// runWithPeer runs c on in, and returns all that it said.
func runWithPeer(t *testing.T, c *bridge.Console, in io.Reader) (string, error) {
	var seen strings.Builder
	p := peer{t, in, bufio.NewWriter(&seen)}
	if _, buffered := in.(interface{ Peek(int) ([]byte, error) }); !buffered { // Run must see a bufio type itself
		in = p
	}
	err := c.Run(in, p)
	if p.Buffered() > 0 {
		t.Fatalf("Run returned %v with %d bytes unflushed", err, p.Buffered())
	}
	return seen.String(), err
}

// run plays in on the bridge UDD.
func run(t *testing.T, in io.Reader) (*bridge.Console, string, error) {
	c := &bridge.Console{Maker: makerOf("UDD")}
	out, err := runWithPeer(t, c, in)
	return c, out, err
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
func runAndResume(t *testing.T, c *bridge.Console, in io.Reader) (string, error) {
	first, err := runWithPeer(t, c, in)
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return first, err
	}
	start := c.Start()
	second, err := runWithPeer(t, c, in)
	return first + strings.TrimPrefix(second, start), err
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
			if _, got, err := run(t, split(strings.NewReader(input))); got != want || err != nil {
				t.Errorf("%.40q: error %v, output\n%s", input, err, got)
			}
		}
	}
}

func TestRunIgnoresOnlyAWholeLeadingMark(t *testing.T) {
	parts := []string{"", "\xff", "\xfe", "\xff\xfe", "\xfe\xff", "\xef", "\xbb\xbf", " ", "3"}
	for n := range 9 * 9 * 9 {
		line := parts[n%9] + parts[n/9%9] + parts[n/81]
		want, marked := 2, strings.HasPrefix(line, utf16LE("")) || strings.HasPrefix(line, utf16BE(""))
		if utf8.ValidString(line) || marked && utf8.ValidString(line[2:]) {
			want = 0
		}
		if _, out, _ := run(t, strings.NewReader(line+"\n"+line)); strings.Count(out, "UTF-8") != want {
			t.Errorf("%q twice: want %d mistakes that name UTF-8, got\n%s", line, want, out)
		}
	}
}

func TestRunCountsEachBlankLine(t *testing.T) {
	for input, want := range map[string]int{
		"\n": 1, "\r": 1, "\r\n": 1, "\n\r": 2, "\r\r\n": 2, "\r\n\n": 2, "\r\n\r\n": 2,
		"\r\x00\r\x00": 2, utf16LE(""): 0, utf16LE("\r\n"): 1, utf16LE("\n\n"): 2, utf16BE("\r\n\n"): 2,
	} {
		for _, in := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if _, out, _ := run(t, in); strings.Count(out, "[ERROR] ") != want {
				t.Errorf("%q: want %d errors, got\n%s", input, want, out)
			}
		}
	}
}

func TestRunResumesAfterReadErrors(t *testing.T) {
	errDropped := fmt.Errorf("dropped: %w", io.EOF) // only io.EOF itself is a clean end
	tests := []struct {
		rest io.Reader
		want error
		text string
	}{
		{strings.NewReader(""), io.ErrUnexpectedEOF, "input ended before the game was over: unexpected EOF"},
		{iotest.ErrReader(errBroken), errBroken, "reading input: broken"},
		{io.MultiReader(strings.NewReader("U"), iotest.ErrReader(errBroken)), errBroken, ""},
		{io.MultiReader(strings.NewReader("U"), iotest.ErrReader(io.ErrUnexpectedEOF)), io.ErrUnexpectedEOF, ""},
		{iotest.ErrReader(errDropped), errDropped, "reading input: dropped: EOF"},
		{io.MultiReader(strings.NewReader("U"), iotest.ErrReader(errDropped)), errDropped, ""},
		{readerFunc(func([]byte) (int, error) { return 0, nil }), io.ErrNoProgress, ""},
		{io.MultiReader(strings.NewReader(strings.Repeat("U", 64<<10+1)), noMoreReads(t)), bufio.ErrTooLong,
			"reading input: line is over 64 KiB: bufio.Scanner: token too long"},
		{io.MultiReader(strings.NewReader(strings.Repeat("\x00", 64<<10+1)), noMoreReads(t)), bufio.ErrTooLong, ""},
	}
	for _, tt := range tests {
		c, _, err := run(t, io.MultiReader(strings.NewReader("3\nU\n"), tt.rest))
		checkError(t, err, tt.want, tt.text)

		var out strings.Builder
		must(t, c.Run(strings.NewReader("D\nD\n"), &out))
		if got := out.String(); !strings.HasPrefix(got, "[ O ]\n[   ]\n\n"+askMove) || !strings.HasSuffix(got, winOnUDD) {
			t.Errorf("after %v, resumed with\n%s", tt.want, got)
		}
	}
}

// Half a line stays in the reader after a read error, where Peek finds it even
// if the stream is dead. That is why a loop of games must stop at Run's error.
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
				got, err := runAndResume(t, &bridge.Console{Maker: makerOf("UDD")}, in)
				if left, _ := io.ReadAll(in); got != want || err != nil || string(left) != rest {
					t.Fatalf("%T, a timeout after %q: error %v, left %q, output\n%s", in, game[:n], err, left, got)
				}
			}
		}
	}
}

// Ignored bytes are consumed too, or Peek would keep promising another game.
func TestRunLeavesNothingAtTheEndOfInput(t *testing.T) {
	for _, input := range []string{
		"3\n\x00", "3\r\x00\x00", "3\n" + strings.Repeat("\x00", 40), "12\nD", "5\rU\r" + utf16BE(""),
		utf16LE(""), utf16BE(""), utf16LE("3\n"), utf16LE("3\r\n"),
	} {
		in := bufio.NewReaderSize(strings.NewReader(input), 16)
		_, out, err := run(t, in)
		if left, _ := io.ReadAll(in); !errors.Is(err, io.ErrUnexpectedEOF) || len(left) > 0 || strings.Contains(out, "[ERROR]") {
			t.Errorf("%q: error %v, left %q, output\n%s", input, err, left, out)
		}
	}
}

// The first NUL after a CR is part of the line end. The rest count as a line.
func TestRunLimitsNULsAfterACR(t *testing.T) {
	for nuls, want := range map[int]error{1 + 64<<10: io.ErrUnexpectedEOF, 2 + 64<<10: bufio.ErrTooLong} {
		_, _, err := run(t, strings.NewReader("3\r"+strings.Repeat("\x00", nuls)))
		checkError(t, err, want, "")
	}
}

// Neither a last line with no end nor an overlong one is there to be read twice.
func TestRunConsumesWhatItHasJudged(t *testing.T) {
	for input, want := range map[string]string{"3\nD\nQ": "", strings.Repeat("x", 64<<10+1) + "yz": "yz"} {
		in := bufio.NewReaderSize(strings.NewReader(input), 1<<17)
		_, _, err := run(t, in)
		if left, _ := io.ReadAll(in); string(left) != want {
			t.Errorf("%.40q: error %v, left %.40q, want %q", input, err, left, want)
		}
	}
}

func TestRunResumesAfterWriteErrors(t *testing.T) {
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
				in := bufio.NewReader(strings.NewReader(endEach(answers, "\n")))
				checkError(t, c.Run(in, out), want, "writing output: "+want.Error())

				var resumed strings.Builder
				if err := c.Run(in, &resumed); err != nil || !strings.HasSuffix(resumed.String(), quitOnUDD) {
					t.Fatalf("%T failed after %d bytes, and the next Run gave error %v, output\n%s", out, n, err, &resumed)
				}
			}
			room = n
			p := peer{t, strings.NewReader(endEach(answers, "\n")), bufio.NewWriter(full)}
			checkError(t, (&bridge.Console{Maker: makerOf("UDD")}).Run(p, p), want, "")
		}
	}
}

func TestRunReturnsHandleErrors(t *testing.T) {
	c := bridge.Console{Maker: makerOf("x")}
	_, err := runWithPeer(t, &c, strings.NewReader("x\n3\nU\n"))
	checkError(t, err, bridge.ErrBadGenerator, "number generator must give 0 or 1, not -1")
}

func TestRunNeverWaitsNeedlessly(t *testing.T) {
	t.Run("after a CR", func(t *testing.T) {
		_, _, err := run(t, io.MultiReader(strings.NewReader("3\rD\rQ\r"), noMoreReads(t)))
		must(t, err)
	})
	t.Run("after the end of input", func(t *testing.T) {
		var in io.Reader
		in = readerFunc(func(p []byte) (int, error) {
			in = noMoreReads(t)
			return copy(p, "3"), io.EOF
		})
		_, out, err := run(t, readerFunc(func(p []byte) (int, error) { return in.Read(p) }))
		checkError(t, err, io.ErrUnexpectedEOF, "")
		if !strings.HasSuffix(out, askMove) {
			t.Errorf("the last line did not count:\n%s", out)
		}
	})
	t.Run("on a finished game", func(t *testing.T) {
		c := bridge.Console{Game: gameAfter(t, "UDD", "UDD")}
		if out, err := runWithPeer(t, &c, noMoreReads(t)); err != nil || out != winOnUDD {
			t.Errorf("error %v, output\n%s", err, out)
		}
	})
	t.Run("on the zero Game", func(t *testing.T) {
		c := bridge.Console{Game: new(bridge.Game)}
		_, err := runWithPeer(t, &c, noMoreReads(t))
		checkError(t, err, bridge.ErrNotStarted, "")
		if c.Start() != "" || c.Done() {
			t.Errorf("starts with %q, done %t", c.Start(), c.Done())
		}
	})
}

func TestRunRepliesBeforeReading(t *testing.T) {
	const input = "x\r\n3\r\nD\r\nR\r\nD\r\nQ\r\nD\r\nQ\r\n" // ends a game from any stage
	for _, stage := range stages {
		for size := 1; size <= len(input); size++ {
			for i, streams := range []string{"plain streams", "a bufio.Writer", "a bufio.Reader and Writer", "a bufio.ReadWriter"} {
				var seen strings.Builder
				unread := strings.NewReader(input)
				checkSeen := func() {
					twin, _ := consoleAfter(t, stage)
					typed := input[:len(input)-unread.Len()]
					lines := strings.Split(typed, "\r")
					if want := converse(t, twin, lines[:len(lines)-1]); seen.String() != want {
						t.Fatalf("after %q, then %q in reads of %d through %s, the player has seen\n%s\nwant\n%s", stage, typed, size, streams, &seen, want)
					}
				}
				in := readerFunc(func(p []byte) (int, error) {
					checkSeen()
					return unread.Read(p[:size])
				})
				both := bufio.NewReadWriter(bufio.NewReader(in), bufio.NewWriter(&seen))
				c, _ := consoleAfter(t, stage)
				must(t, c.Run([]io.Reader{in, in, both.Reader, both}[i], []io.Writer{&seen, both.Writer, both.Writer, both}[i]))
				checkSeen()
			}
		}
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
				if _, got, err := run(t, in); got != want || err != nil {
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

func TestNilGameBeginsTheNext(t *testing.T) {
	c := bridge.Console{Maker: bridge.NewSeededMaker(2)} // UDD
	in := bufio.NewReader(strings.NewReader("3\nD\nQ\n3\nU\nD\nD\n"))
	for _, answers := range []string{"3 D Q", "3 U D D"} {
		var out strings.Builder
		must(t, c.Run(in, &out))
		if _, want := consoleAfter(t, answers); out.String() != want {
			t.Errorf("%s: got\n%s\nwant\n%s", answers, &out, want)
		}
		c.Game = nil
	}
	checkError(t, c.Run(in, io.Discard), io.ErrUnexpectedEOF, "")
}

// A datagram loses what does not fit in one read, so every read must have room
// for 4 KiB, even in the middle of a line.
func TestRunTakesWholeDatagrams(t *testing.T) {
	const answers = "12 U U R D Q"
	_, want := consoleAfter(t, answers)
	for _, end := range []string{"\n", "\r\n"} {
		game := endEach(answers, end)
		for cut := range strings.Index(game, "Q") {
			padding := strings.Repeat(" ", 4096-len(game[cut:]))
			datagrams := []string{game[:cut], strings.Replace(game[cut:], "Q", padding+"Q", 1)}
			_, got, err := run(t, readerFunc(func(p []byte) (int, error) {
				if len(datagrams) == 0 {
					return 0, errBroken
				}
				n := copy(p, datagrams[0])
				datagrams = datagrams[1:]
				return n, nil
			}))
			if got != want || err != nil {
				t.Errorf("4 KiB after %q: error %v, output\n%s", game[:cut], err, got)
			}
		}
	}
}

// post sends body to a real HTTP/1.1 server that runs play as its handler,
// and returns the body of the response. It hangs up on an exchange that stalls.
func post(t *testing.T, body io.ReadCloser, play func(http.ResponseWriter, *http.Request) error) io.Reader {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := play(w, r); err != nil {
			t.Errorf("in the handler: %v", err)
		}
	}))
	deadline := time.AfterFunc(patience, func() {
		t.Errorf("the game did not end within %v: is a reply held back?", patience)
		body.Close()
		server.CloseClientConnections()
	})
	t.Cleanup(func() {
		server.Close()
		deadline.Stop()
	})
	response, err := server.Client().Post(server.URL, "text/plain", body)
	must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return response.Body
}

// Run(r.Body, w) must keep playing a short game that arrives in one piece.
// So Run must not call a plain Flush(): that would close the body.
func TestRunPlaysAPostedGame(t *testing.T) {
	const answers = "3 D R U D D"
	body := io.NopCloser(strings.NewReader(endEach(answers, "\n")))
	replies := post(t, body, func(w http.ResponseWriter, r *http.Request) error {
		c := bridge.Console{Maker: makerOf("UDD")}
		return c.Run(r.Body, w)
	})
	_, want := consoleAfter(t, answers)
	if got, err := io.ReadAll(replies); string(got) != want || err != nil {
		t.Errorf("error %v, output\n%s", err, got)
	}
}

// A handler that streams a game like this must keep working. It works only on a
// direct connection: a proxy, middleware or "Expect: 100-continue" can defeat it.
//
//   - A ResponseWriter has no Flush() error method, so without its controller's
//     no prompt would arrive.
//   - EnableFullDuplex keeps the body open once the reply begins.
//   - Without "Connection: close", net/http may log a panic when it reuses a
//     connection whose body was not read to the end.
//
// The player answers each prompt only once it has arrived.
func TestRunStreamsOverHTTP(t *testing.T) {
	body, keyboard := io.Pipe()
	defer keyboard.Close()
	replies := post(t, body, func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Connection", "close")
		controller := http.NewResponseController(w)
		if err := controller.EnableFullDuplex(); err != nil {
			return err
		}
		c := bridge.Console{Maker: makerOf("UDD")}
		return c.Run(r.Body, struct {
			io.Writer
			*http.ResponseController
		}{w, controller})
	})
	expect := func(want string) {
		got := make([]byte, len(want))
		if _, err := io.ReadFull(replies, got); string(got) != want || err != nil {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
	twin := bridge.Console{Maker: makerOf("UDD")}
	expect(twin.Start())
	for _, answer := range strings.Fields("3 x D R U D D") {
		_, err := fmt.Fprintln(keyboard, answer)
		must(t, err)
		reply, err := twin.Handle(answer)
		must(t, err)
		expect(reply)
	}
}
