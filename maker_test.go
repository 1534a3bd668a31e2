package bridge_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/bridge"
)

// numbers is a NumberGenerator that uses up a list.
type numbers []int

func (ns *numbers) Generate() int {
	n := (*ns)[0]
	*ns = (*ns)[1:]
	return n
}

func TestMakeBridgeDrawsOncePerStep(t *testing.T) {
	list := numbers{1, 0, 0, 0, 1, 0, 1, 1}
	maker := bridge.NewBridgeMaker(&list)
	for _, size := range []int{math.MinInt, -1, 0, 2, 21, math.MaxInt} {
		_, err := maker.MakeBridge(size)
		checkError(t, err, bridge.ErrSizeOutOfRange, "")
	}
	for _, answer := range []string{"UDD", "DUDUU"} {
		want, err := bridge.ParseBridge(answer)
		must(t, err)
		if got, err := maker.MakeBridge(len(answer)); got != want || err != nil {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestBadGenerator(t *testing.T) {
	for _, n := range []int{math.MinInt, -1, 2, 'U', 256, 257} {
		b, err := bridge.NewBridgeMaker(&numbers{1, n}).MakeBridge(3)
		checkError(t, err, bridge.ErrBadGenerator, "")
		if b != (bridge.Bridge{}) {
			t.Errorf("a draw of %d gave the partial bridge %q", n, b)
		}
	}
}

func TestRandomMakerIsFair(t *testing.T) {
	for _, maker := range []bridge.BridgeMaker{{}, bridge.NewBridgeMaker(nil)} {
		for _, size := range []int{3, 20} {
			counts := map[string]int{} // of the last three steps
			for range 8000 {
				b, err := maker.MakeBridge(size)
				must(t, err)
				counts[b.String()[size-3:]]++
			}
			for steps, n := range counts {
				if n < 750 || n > 1250 { // over 8 standard deviations from 1000
					t.Errorf("size %d: %s came up %d times in 8000", size, steps, n)
				}
			}
			if len(counts) != 8 {
				t.Errorf("size %d: got %d of the 8 endings", size, len(counts))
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
}

// Over many seeds, each step must agree half of the time with the same step
// of the next seed's bridge, of the next size's bridge, and of a fixed bridge.
func TestSeededBridgesAreUnrelated(t *testing.T) {
	const first, seeds, slack = 20270101, 4000, 160 // slack is 5 standard deviations
	for size := bridge.MinSize; size < bridge.MaxSize; size++ {
		var agreed [bridge.MaxSize][3]int
		for seed := uint64(first); seed < first+seeds; seed++ {
			answer := seededAnswer(t, seed, size+1)
			for k, other := range []string{seededAnswer(t, seed+1, size+1), seededAnswer(t, seed, size), strings.Repeat("U", size)} {
				for step := range size {
					if answer[step] == other[step] {
						agreed[step][k]++
					}
				}
			}
		}
		for step, counts := range agreed[:size] {
			if slices.Min(counts[:]) < seeds/2-slack || slices.Max(counts[:]) > seeds/2+slack {
				t.Errorf("size %d, step %d: agreed %v times in %d", size+1, step, counts, seeds)
			}
		}
	}
}

func TestMakersCanBeShared(t *testing.T) {
	var random bridge.BridgeMaker
	seeded, want := bridge.NewSeededMaker(7), seededAnswer(t, 7, 20)
	var wg sync.WaitGroup
	for range 8 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for range 500 {
				if b, err := random.MakeBridge(20); b.Size() != 20 || err != nil {
					t.Errorf("the random maker gave %v, %v", b, err)
				}
				if b, err := seeded.MakeBridge(20); b.String() != want || err != nil {
					t.Errorf("the seeded maker gave %v, %v; want %s", b, err, want)
				}
			}
		}()
	}
	wg.Wait()
}
