package bridge_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/bridge"
)

// nthAnswer returns bridge number n of the 2^size bridges of a size.
func nthAnswer(size, n int) string {
	answer := make([]byte, size)
	for i := range answer {
		answer[i] = "DU"[n>>i&1]
	}
	return string(answer)
}

// walk tries every action in every state of one attempt, from g onwards, and
// returns the number of states. A retry is checked but not followed, since
// attempts have no end. If views is set, it also calls checkViews in each state.
func walk(t *testing.T, g bridge.Game, m model, views bool) int {
	if views {
		checkViews(t, g, m)
	}
	states := 1
	for _, action := range []byte("UDRQ") {
		nextGame, nextModel := g, m
		if performBoth(t, &nextGame, &nextModel, action) && action != 'R' {
			states += walk(t, nextGame, nextModel, views)
		}
	}
	return states
}

// forEachSize runs f in parallel subtests for each size up to most.
func forEachSize(t *testing.T, most int, f func(t *testing.T, size int)) {
	for size := 3; size <= most; size++ {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			f(t, size)
		})
	}
}

func TestEveryStateOfEveryBridge(t *testing.T) {
	most := 20
	if testing.Short() {
		most = 10
	}
	forEachSize(t, most, func(t *testing.T, size int) {
		for n := range 1 << size {
			m := model{answer: nthAnswer(size, n)}
			// Playing, fallen and quit at each step, and cleared.
			if got, want := walk(t, *gameAfter(t, m.answer, ""), m, false), 3*size+1; got != want {
				t.Fatalf("%s has %d states, want %d", m.answer, got, want)
			}
		}
	})
}

// Views are dearer, so the larger sizes get a seeded sample of their bridges.
func TestRecordsMapsAndSaves(t *testing.T) {
	allUpTo, sample := 12, 500
	if testing.Short() {
		allUpTo, sample = 6, 5
	}
	forEachSize(t, 20, func(t *testing.T, size int) {
		bridges := rand.New(rand.NewPCG(1, uint64(size))).Perm(1 << size)
		if size > allUpTo {
			bridges = bridges[:sample]
		}
		for _, n := range bridges {
			m := model{answer: nthAnswer(size, n)}
			g := gameAfter(t, m.answer, "")
			walk(t, *g, m, true)

			// Repeating the move that fails the last step always ends in a fall.
			move := byte('U')
			if m.answer[size-1] == 'U' {
				move = 'D'
			}
			for performBoth(t, g, &m, move) {
			}
			if !performBoth(t, g, &m, 'R') {
				t.Fatalf("no second attempt on %s", m.answer)
			}
			walk(t, *g, m, true)
		}
	})
}
