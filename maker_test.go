package bridge_test

import (
	"math"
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
		counts := map[bridge.Bridge]int{}
		for range 8000 {
			b, err := maker.MakeBridge(3)
			must(t, err)
			counts[b]++
		}
		for b, n := range counts {
			if n < 750 || n > 1250 { // over 8 standard deviations from 1000
				t.Errorf("%v came up %d times in 8000", b, n)
			}
		}
		if len(counts) != 8 {
			t.Errorf("got %d of the 8 bridges of size 3", len(counts))
		}
	}
}
