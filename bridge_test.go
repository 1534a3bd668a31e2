package bridge_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"log/slog"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unsafe"

	"example.com/bridge"
)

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

func TestParseSize(t *testing.T) {
	const least, most uint8 = bridge.MinSize, bridge.MaxSize // untyped, so a program may give them any number type
	if least != 3 || most != 20 {
		t.Errorf("MinSize and MaxSize are %d and %d, want 3 and 20", least, most)
	}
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
			if got, err := bridge.ParseSize(input); got != 0 || !isOnly(err, want) {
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
	for b := range 256 {
		if _, err := bridge.Direction(b).MarshalText(); b != 'U' && b != 'D' {
			checkError(t, err, bridge.ErrInvalidDirection, fmt.Sprintf("direction must be U or D, not Direction(%d)", b))
		}
	}
}

func TestEveryMakerAtEverySize(t *testing.T) {
	const pattern = "UDDUDUUUDDDUUDUDDDDUUUU"
	scripted := &script{pattern: pattern}
	for name, maker := range map[string]bridge.BridgeMaker{
		"zero": {}, "nil-generator": bridge.NewBridgeMaker(nil), "seeded": bridge.NewSeededMaker(7), "scripted": bridge.NewBridgeMaker(scripted),
	} {
		for _, size := range []int{math.MinInt, math.MinInt + 3, -3, -1, 0, 1, 2, 21, 22, 64, 256 + 3, math.MaxInt} {
			before := scripted.drawn
			if got, err := maker.MakeBridge(size); got != (bridge.Bridge{}) || !isOnly(err, bridge.ErrSizeOutOfRange) || scripted.drawn != before {
				t.Errorf("%s maker, size %d: got %#v, %v after %d draws; want only ErrSizeOutOfRange and no draw", name, size, got, err, scripted.drawn-before)
			}
		}
		var steps string
		for size := 3; size <= 20; size++ {
			got, err := maker.MakeBridge(size)
			if want, _ := bridge.ParseBridge(got.String()); got != want || got.Size() != size || err != nil {
				t.Errorf("%s maker, size %d: got %#v, %v; its text parses as %#v", name, size, got, err, want)
			}
			steps += got.String()
		}
		if want := strings.Repeat(pattern, 9); name == "scripted" && steps != want {
			t.Errorf("the scripted bridges spell\n%s\nwant one draw for each step and none for a refused size:\n%s", steps, want)
		}
	}
}

func TestBadDrawStopsAnyStep(t *testing.T) {
	forEachSize(t, 20, func(t *testing.T, size int) {
		for step := 1; step <= size; step++ {
			for _, n := range []int{math.MinInt, -1, 2, 'U', 256, 257, math.MaxInt} {
				numbers, drawn := make([]int, size), 0
				numbers[step-1] = n
				b, err := bridge.NewBridgeMaker(bridge.GeneratorFunc(func() int { drawn++; return numbers[drawn-1] })).MakeBridge(size)
				if b != (bridge.Bridge{}) || !isOnly(err, bridge.ErrBadGenerator) || drawn != step {
					t.Fatalf("%d at step %d: got %q, %v after %d draws; want only ErrBadGenerator, at once", n, step, b, err, drawn)
				}
			}
		}
	})
}

// A fair maker misses one of these bounds less than once in 10¹³ runs, by the sum
// of the binomial tails and, for repeated bridges, a Chernoff bound.
func TestRandomMakerIsFair(t *testing.T) {
	for _, maker := range []bridge.BridgeMaker{{}, bridge.NewBridgeMaker(nil)} {
		for size := 3; size <= 20; size++ {
			answers := make([]string, 8000)
			for i := range answers {
				b, err := maker.MakeBridge(size)
				must(t, err)
				answers[i] = b.String()
			}
			expect := func(least, most int, what string, matches func(string) bool) {
				n := 0
				for _, answer := range answers {
					if matches(answer) {
						n++
					}
				}
				if n < least || n > most {
					t.Fatalf("size %d: %s in %d of 8000 bridges, want %d to %d", size, what, n, least, most)
				}
			}
			for i := range size {
				expect(3600, 4400, fmt.Sprintf("step %d is Up", i+1), func(s string) bool { return s[i] == 'U' })
				for j := range i {
					expect(3600, 4400, fmt.Sprintf("step %d repeats step %d", i+1, j+1), func(s string) bool { return s[i] == s[j] })
				}
			}
			for _, end := range strings.Fields("UUU UUD UDU UDD DUU DUD DDU DDD") {
				expect(750, 1250, "the end is "+end, func(s string) bool { return strings.HasSuffix(s, end) })
			}
			slices.Sort(answers)
			if n := len(slices.Compact(answers)); size == 20 && n < 7900 {
				t.Fatalf("size 20: %d of 8000 bridges are distinct, want at least 7900", n)
			}
		}
	}
}

func seededAnswer(tb testing.TB, seed uint64, size int) string {
	b, err := bridge.NewSeededMaker(seed).MakeBridge(size)
	must(tb, err)
	return b.String()
}

// A seed keeps its bridge in every release. Never edit these; they come from
// a separate implementation of the documented derivation.
func TestSeededBridgesArePinned(t *testing.T) {
	tests := []struct {
		seed uint64
		want string
	}{
		{0, "UUD"},
		{0, "UUUDDDUDUUUUDDDDUDU"},
		{0, "DDDDUUDDUUUUDUUDUUDU"},
		{1, "DUUDDDUDUDDDUDDDUUDU"},
		{20270101, "UDUDDDUUUU"},
		{20270102, "DDDDUUDDUU"},
		{1 << 32, "UDDUUDUDDDDDUUDUUDUU"},
		{math.MaxUint64, "DDUDUDDDUDUDDDUUDUDD"},
	}
	for _, tt := range tests {
		if got := seededAnswer(t, tt.seed, len(tt.want)); got != tt.want {
			t.Errorf("seed %d: got %s, want %s", tt.seed, got, tt.want)
		}
	}
	others := crc32.NewIEEE() // since a short bridge can match its one pin by chance
	for i, want := range strings.Fields(`DDD DDDD UUUUD UUDUDD DDUDUUD DDDDDUUD UUUUUUUUD UUDUUUDDDD DDUUUUUDDDU UUDUUUDDUUUD DUUDUDUDUUDUD DDDDUUUDUUDUDD
		DUDDUDUUDDDUDUD UUUUUUUUDUDUUUUU UUUUDUDDDUDUUUUUU UUUUUUUDUUUDDUDDUU UDUDDDDUUUDUDUUUUUU DUDUDUDUDUUUDDUUDDDD`) {
		if got := seededAnswer(t, 0x9e3779b97f4a7c15, 3+i); got != want {
			t.Errorf("size %d: got %s, want %s", 3+i, got, want)
		}
		for shift := range 65 {
			io.WriteString(others, seededAnswer(t, math.MaxUint64>>shift, 3+i))
		}
	}
	if got, want := others.Sum32(), uint32(0xe0e6af40); got != want {
		t.Errorf("the bridges of 65 more seeds have the checksum %#x, want %#x", got, want)
	}
}

// As in a daily puzzle, several goroutines make a bridge of one size at once.
// The sizes take turns: forEachSize would give the CPUs to different sizes at once.
func TestMakersCanBeSharedAtOneSize(t *testing.T) {
	for size := 3; size <= 20; size++ {
		random, seeded, want := bridge.BridgeMaker{}, bridge.NewSeededMaker(7), seededAnswer(t, 7, size)
		var wg sync.WaitGroup
		for range 8 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				for range 1000 {
					r, randomErr := random.MakeBridge(size)
					s, seededErr := seeded.MakeBridge(size)
					if err := errors.Join(randomErr, seededErr); r.Size() != size || s.String() != want || err != nil {
						t.Errorf("size %d: got the random %q, the seeded %q and %v; want the seeded %q", size, r, s, err, want)
						return
					}
				}
			}()
		}
		wg.Wait()
	}
}

func TestConsolesRunAtOnceOnSharedMakers(t *testing.T) {
	random, seeded := []bridge.BridgeMaker{{}, bridge.NewBridgeMaker(nil)}, bridge.NewSeededMaker(7)
	var wg sync.WaitGroup
	for size := 3; size <= 20; size++ {
		input, language := "x\n"+winningInput(seededAnswer(t, 7, size)), bridge.Language(size%2)
		want := converse(t, &bridge.Console{Maker: seeded, Language: language}, strings.Fields(input))
		wg.Add(1)
		go func() {
			defer wg.Done()
			for range 200 {
				c := bridge.Console{Maker: random[size%2]}
				if _, err := c.Handle(fmt.Sprint(size)); err != nil || c.Game.Record().Size != size {
					t.Errorf("a random maker gave %v, %v; want %d steps", c.Game, err, size)
				}
				var ran strings.Builder
				slow := writerFunc(func(p []byte) (int, error) { runtime.Gosched(); return ran.Write(p) })
				err := (&bridge.Console{Maker: seeded, Language: language}).Run(strings.NewReader(input), slow)
				handled := converse(t, &bridge.Console{Maker: seeded, Language: language}, strings.Fields(input))
				if err != nil || ran.String() != want || handled != want {
					t.Errorf("Run gave %v and\n%s\nHandle gave\n%s\nwant\n%s", err, &ran, handled, want)
					return
				}
			}
		}()
	}
	wg.Wait()
}

// The rules as a table to read. The walk in model_test.go covers every state.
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

func TestZeroGame(t *testing.T) {
	var g bridge.Game
	for _, action := range []byte("UDRQ") {
		if safe, err := perform(&g, action); safe || !isOnly(err, bridge.ErrNotStarted) || g != (bridge.Game{}) {
			t.Errorf("%q: got %t, %v and %#v; want ErrNotStarted and no change", action, safe, err, g)
		}
	}
	checkInvalidMoves(t, &g, bridge.ErrNotStarted)
	if g.State() != "" || g.IsOver() || g.IsCleared() || !reflect.DeepEqual(g.Record(), bridge.Record{Steps: []bridge.Step{}}) {
		t.Errorf("state %q, over %t, cleared %t, record %#v", g.State(), g.IsOver(), g.IsCleared(), g.Record())
	}
	if clone := g.Clone(); clone == &g || *clone != g || g.String() != "not started" {
		t.Errorf("Clone gives %#v and String %q; want a separate zero Game, not started", *clone, &g)
	}
}

func TestAnswerStaysHidden(t *testing.T) {
	show := func(g *bridge.Game) string {
		var out strings.Builder
		r, c := g.Record(), bridge.Console{Game: g}
		fmt.Fprintf(&out, "%v %+v %s %v %+v %#v %+v %s", g, g, g, r, r, r, c, c.Start())
		var entry slog.Record // with no time
		entry.Add("game", g, "record", r, "console", c)
		must(t, slog.NewTextHandler(&out, nil).Handle(context.Background(), entry))
		must(t, slog.NewJSONHandler(&out, nil).Handle(context.Background(), entry))
		return out.String()
	}
	for _, actions := range []string{"", "U", "UU", "UUR", "UUQ"} {
		a, b := show(gameAfter(t, "UDUUD", actions)), show(gameAfter(t, "UDDDU", actions))
		if a != b {
			t.Errorf("after %q, the steps ahead of the player show:\n%s\n%s", actions, a, b)
		}
	}
}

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
	for b := range 256 {
		if got := bridge.Command(b).String(); b != 'R' && b != 'Q' && got != fmt.Sprintf("Command(%d)", b) {
			t.Errorf("Command(%d).String() = %q", b, got)
		}
	}
}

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
	for g, want := range map[*bridge.Game]string{
		new(bridge.Game):           `{"size":0,"attempts":0,"state":"","steps":[]}`,
		gameAfter(t, "UDD", "DR"):  `{"size":3,"attempts":2,"state":"playing","steps":[]}`,
		gameAfter(t, "UDD", "D"):   `{"size":3,"attempts":1,"state":"fallen","steps":[{"direction":"D","safe":false}]}`,
		gameAfter(t, "UDD", "UUQ"): `{"size":3,"attempts":1,"state":"quit","steps":[` + up + `,{"direction":"U","safe":false}]}`,
		gameAfter(t, "UDD", "UDD"): `{"size":3,"attempts":1,"state":"cleared","steps":[` + up + "," + down + "," + down + `]}`,
	} {
		r := g.Record()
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

// The manual warns of this loss. It is also what keeps the answer out of JSON.
func TestJSONLosesAllThatHoldsTheAnswer(t *testing.T) {
	maker := bridge.NewSeededMaker(2)
	b, err := maker.MakeBridge(3)
	must(t, err)
	g := gameAfter(t, "UDD", "U")
	got, err := json.Marshal(&struct { // by pointer, so that a method on either receiver shows
		Bridge  bridge.Bridge
		Maker   bridge.BridgeMaker
		Game    bridge.Game
		Console bridge.Console
	}{b, maker, *g, bridge.Console{Maker: maker, Language: bridge.English, Game: g}})
	const want = `{"Bridge":{},"Maker":{},"Game":{},"Console":{"Maker":{},"Language":1,"Game":{}}}`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
	//lint:ignore SA1026 the error that it predicts is what is under test
	if got, err := json.Marshal(map[bridge.Bridge]int{b: 1}); err == nil {
		t.Errorf("a Bridge as a map key gave %s, want an error", got)
	}
}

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

// keep holds the results of a call. The function that it returns prints them
// as they are by then, private fields too.
func keep[T any](result T, err error) func() string {
	return func() string { return fmt.Sprintf("%#v, %#v (%[2]v)", result, err) }
}

// A result that shared the caller's text would keep all of that text alive, and
// would change when a server reuses the buffer under it.
func TestNothingSharesTheCallersText(t *testing.T) {
	texts := []string{"3", "21", "U", "R", "Q", "UDD", "x", seal("v1.UDD.0.1.won")}
	for _, tt := range savesV1 {
		texts = append(texts, tt.save, tt.save+"\n", tt.save+"?")
	}
	for _, text := range texts {
		buffer := []byte(text)
		s := unsafe.String(&buffer[0], len(buffer))
		var d bridge.Direction
		kept := []func() string{
			keep(bridge.LoadGame(s)), keep(bridge.ParseBridge(s)), keep(bridge.ParseSize(s)),
			keep(bridge.ParseDirection(s)), keep(bridge.ParseCommand(s)), keep(&d, d.UnmarshalText(buffer)),
		}
		for _, answers := range stages {
			c, _ := consoleAfter(t, answers)
			kept = append(kept, keep(c.Handle(s)))
			kept = append(kept, keep(c, nil), keep(c.Game, nil))
		}
		for _, show := range kept {
			copy(buffer, text)
			before := show()
			clear(buffer)
			if after := show(); after != before {
				t.Errorf("reusing the buffer of %q changed\n%s\nto\n%s", text, before, after)
			}
		}
	}
}

// A script is a NumberGenerator that repeats a pattern such as "UDD", with -1 for any other letter.
type script struct {
	pattern string
	drawn   int
}

func (s *script) Generate() int {
	s.drawn++
	return strings.IndexByte("DU", s.pattern[(s.drawn-1)%len(s.pattern)])
}

func makerOf(pattern string) bridge.BridgeMaker { return bridge.NewBridgeMaker(&script{pattern, 0}) }

// gameAfter returns the game on the bridge answer after each of actions.
func gameAfter(tb testing.TB, answer, actions string) *bridge.Game {
	tb.Helper()
	b, err := bridge.ParseBridge(answer)
	must(tb, err)
	g, err := bridge.NewGame(b)
	must(tb, err)
	for _, action := range []byte(actions) {
		_, err := perform(g, action)
		must(tb, err)
	}
	return g
}

// perform retries for R, quits for Q, and takes any other byte as a move.
func perform(g *bridge.Game, action byte) (safe bool, err error) {
	switch action {
	case 'R':
		return false, g.Retry()
	case 'Q':
		return false, g.Quit()
	default:
		return g.Move(bridge.Direction(action))
	}
}

// endEach turns answers such as "3 U D" into lines that each finish with end.
func endEach(answers, end string) string {
	return strings.ReplaceAll(answers+" ", " ", end)
}

// winningInput returns the lines that clear the bridge answer at the first
// attempt. The last has no end.
func winningInput(answer string) string {
	return fmt.Sprintln(len(answer)) + strings.Join(strings.Split(answer, ""), "\n")
}

// patience is how long a test waits on a peer before it fails.
const patience = 20 * time.Second

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

var sentinels = []error{
	bridge.ErrInvalidArgument, bridge.ErrInvalidState, bridge.ErrBadGenerator, io.EOF, io.ErrUnexpectedEOF, bufio.ErrTooLong,
	bridge.ErrNotANumber, bridge.ErrSizeOutOfRange, bridge.ErrInvalidDirection, bridge.ErrInvalidCommand, bridge.ErrInvalidSave,
	bridge.ErrNotStarted, bridge.ErrFallen, bridge.ErrNotFallen, bridge.ErrGameOver,
}

// strays returns the sentinels that err matches besides want and want's kind.
func strays(err, want error) []error {
	return slices.DeleteFunc(slices.Clone(sentinels), func(other error) bool {
		return !errors.Is(err, other) || other == want || other == errors.Unwrap(want)
	})
}

func isOnly(err, want error) bool {
	return err == want || errors.Is(err, want) && len(strays(err, want)) == 0
}

// checkError checks that err wraps only want and, unless it is empty, reads as text.
func checkError(t *testing.T, err, want error, text string) {
	t.Helper()
	if !isOnly(err, want) {
		t.Errorf("got error %v, with the stray matches %q; want only %v", err, strays(err, want), want)
	} else if text != "" && err.Error() != text {
		t.Errorf("got message %q, want %q", err, text)
	}
}
