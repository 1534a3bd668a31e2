package bridge_test

import (
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"example.com/bridge"
)

const longAnswer = "DUUDUDDDUUUDUDUUDDUD"

var longGame = winningInput(longAnswer) + "\n"

// makeAndCross makes a 20-step bridge and crosses it, trying each step on a clone.
func makeAndCross(tb testing.TB, maker bridge.BridgeMaker) {
	b, err := maker.MakeBridge(20)
	must(tb, err)
	g, err := bridge.NewGame(b)
	must(tb, err)
	for range 20 {
		d := bridge.Up
		if safe, _ := g.Clone().Move(d); !safe {
			d = bridge.Down
		}
		g.Move(d)
	}
	if !g.IsCleared() {
		tb.Fatal("did not cross")
	}
}

func runLongGame(tb testing.TB, maker bridge.BridgeMaker) {
	c := bridge.Console{Maker: maker}
	must(tb, c.Run(strings.NewReader(longGame), io.Discard))
}

// newInt allocates unless it is inlined, as NewGame does.
func newInt() *int { return new(int) }

func TestAllocations(t *testing.T) {
	if n, _ := cost(func() { *newInt() = 1 }); n > 0 {
		t.Skip("inlining is off, as in a debugger's build")
	}
	scripted := makerOf(longAnswer)
	for _, maker := range []bridge.BridgeMaker{{}, bridge.NewSeededMaker(1), scripted} {
		if n, _ := cost(func() { makeAndCross(t, maker) }); n != 0 {
			t.Errorf("making and crossing a bridge with %+v: %d allocations, want 0", maker, n)
		}
	}
	r := gameAfter(t, longAnswer, longAnswer).Record()
	if n, _ := cost(func() { _ = r.String() }); n > 1 {
		t.Errorf("drawing the largest map: %d allocations, want at most 1", n)
	}
	if n, bytes := cost(func() { runLongGame(t, scripted) }); n > 9 || bytes > 6000 {
		t.Errorf("a whole game through Run: %d allocations and %d bytes, want at most 9 and 6000", n, bytes)
	}
}

// cost returns what a call of f allocates. It takes the least of many calls,
// because a mean would vary: the counters cover every goroutine, and the
// collector and the race detector empty fmt's sync.Pool when they please.
func cost(f func()) (allocations, bytes uint64) {
	allocations, bytes = math.MaxUint64, math.MaxUint64
	var before, after runtime.MemStats
	for range 100 {
		runtime.ReadMemStats(&before)
		f()
		runtime.ReadMemStats(&after)
		allocations = min(allocations, after.Mallocs-before.Mallocs)
		bytes = min(bytes, after.TotalAlloc-before.TotalAlloc)
	}
	return allocations, bytes
}

func TestHugeTextIsNotCopied(t *testing.T) {
	for _, filler := range []string{"\xff", "D", "Ｄ"} {
		huge := "v1.UDD.0.1." + strings.Repeat(filler, 1<<20) + ".00000000"
		if _, n := cost(func() { new(bridge.Console).Handle(huge); bridge.LoadGame(huge) }); n > 10_000 {
			t.Errorf("refusing a million %q allocated %d bytes", filler, n)
		}
	}
}

func BenchmarkMakeAndCross(b *testing.B) {
	for range b.N {
		makeAndCross(b, bridge.BridgeMaker{})
	}
}

func BenchmarkNewGameAndMoves(b *testing.B) {
	answer, err := bridge.ParseBridge(longAnswer)
	must(b, err)
	moves := []bridge.Direction(longAnswer)
	for range b.N {
		g, err := bridge.NewGame(answer)
		if err != nil {
			b.Fatal(err)
		}
		for _, d := range moves {
			if safe, err := g.Move(d); !safe || err != nil {
				b.Fatal("fell")
			}
		}
	}
}

func BenchmarkRun(b *testing.B) {
	maker := makerOf(longAnswer)
	for range b.N {
		runLongGame(b, maker)
	}
}

func BenchmarkMap(b *testing.B) {
	r := gameAfter(b, longAnswer, longAnswer).Record()
	for range b.N {
		if r.String() == "" {
			b.Fatal("no map")
		}
	}
}

func BenchmarkSave(b *testing.B) {
	g := gameAfter(b, longAnswer, longAnswer)
	for range b.N {
		_, err := g.Save()
		must(b, err)
	}
}

func BenchmarkLoadGame(b *testing.B) {
	save, err := gameAfter(b, longAnswer, longAnswer).Save()
	must(b, err)
	for range b.N {
		_, err := bridge.LoadGame(save)
		must(b, err)
	}
}

// liveBytesAfter plays turn n times and returns the heap and stack that the
// process has in use at that point, while Run waits for the next line.
func liveBytesAfter(tb testing.TB, turn string, n int) int64 {
	var stats runtime.MemStats
	turns := readerFunc(func(p []byte) (int, error) {
		if n > 0 {
			n--
			return copy(p, turn), nil
		}
		runtime.GC()
		runtime.GC() // the second empties every sync.Pool
		runtime.ReadMemStats(&stats)
		return 0, io.EOF
	})
	c := bridge.Console{Game: gameAfter(tb, "UDD", "")}
	must(tb, c.Run(io.MultiReader(turns, strings.NewReader("D\nQ\n")), io.Discard))
	return int64(stats.HeapAlloc + stats.StackInuse)
}

func TestMemoryDoesNotGrowWithLines(t *testing.T) {
	// With more processors the scheduler adds threads, and their stacks count.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const n = 300_000
	for _, turn := range []string{"x\n", "D\nR\n"} { // the ways to keep a game on UDD going for ever
		few := liveBytesAfter(t, turn, 10)
		if grown := liveBytesAfter(t, turn, n) - few; grown >= n {
			t.Errorf("%d turns of %q kept %d more bytes", n, turn, grown)
		}
	}
}
