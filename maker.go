package bridge

import (
	"fmt"
	"math/rand/v2"
)

// A NumberGenerator decides which panel of each step holds.
type NumberGenerator interface {
	// Generate returns 0 for Down or 1 for Up.
	Generate() int
}

// GeneratorFunc lets a function serve as a [NumberGenerator].
type GeneratorFunc func() int

// Generate returns f().
func (f GeneratorFunc) Generate() int { return f() }

// A BridgeMaker makes bridges.
// The zero BridgeMaker makes random ones and is safe for concurrent use.
type BridgeMaker struct {
	generator NumberGenerator
}

// NewBridgeMaker returns a maker that draws from g, or a random maker if g is
// nil. The maker is safe for concurrent use if g is.
func NewBridgeMaker(g NumberGenerator) BridgeMaker {
	return BridgeMaker{generator: g}
}

// MakeBridge returns a bridge of size steps, drawing one number for each,
// from left to right. A size outside [MinSize] to [MaxSize] is
// [ErrSizeOutOfRange] and draws nothing. It stops with [ErrBadGenerator]
// at a number other than 0 or 1.
func (m BridgeMaker) MakeBridge(size int) (Bridge, error) {
	if err := checkSize(size); err != nil {
		return Bridge{}, err
	}
	if m.generator != nil {
		return build(size, m.generator.Generate)
	}
	return build(size, func() int { return rand.IntN(2) })
}

func build(size int, draw func() int) (Bridge, error) {
	b := Bridge{size: size}
	for i := range size {
		n := draw()
		if n != 0 && n != 1 {
			return Bridge{}, fmt.Errorf("%w, not %d", ErrBadGenerator, n)
		}
		b.holds[i] = [...]Direction{0: Down, 1: Up}[n]
	}
	return b, nil
}
