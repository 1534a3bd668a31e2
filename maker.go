package bridge

import (
	"fmt"
	"math/rand/v2"
)

// A BridgeMaker makes bridges.
// The zero BridgeMaker makes random ones and is safe for concurrent use.
//
// Store a seeded maker as its seed.
// [encoding/json] loses any maker: it writes {} and reports no error.
type BridgeMaker struct {
	generator NumberGenerator
	seeded    bool
	seed      uint64
}

// NewBridgeMaker returns a maker that draws from g, or a random maker if g is
// nil. The maker is safe for concurrent use if g is.
func NewBridgeMaker(g NumberGenerator) BridgeMaker {
	return BridgeMaker{generator: g}
}

// NewSeededMaker returns a maker whose bridge depends only on seed and size,
// on every platform and in every release. It is safe for concurrent use.
// Consecutive seeds give unrelated bridges, and so do different sizes:
// a short bridge matches the start of a longer one only by chance.
//
// Each bridge draws from a new [rand.PCG] made by rand.NewPCG(seed, size).
// The number for a step is the top bit of the next Uint64. Anyone who can guess
// the seed, such as a bare date, can therefore work out the answer.
func NewSeededMaker(seed uint64) BridgeMaker {
	return BridgeMaker{seeded: true, seed: seed}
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
	if m.seeded {
		pcg := rand.NewPCG(m.seed, uint64(size))
		return build(size, func() int { return int(pcg.Uint64() >> 63) })
	}
	bits := rand.Uint64() // enough for every step
	return build(size, func() int { bits >>= 1; return int(bits & 1) })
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

// A NumberGenerator decides which panel of each step holds.
type NumberGenerator interface {
	// Generate returns 0 for Down or 1 for Up.
	Generate() int
}

// GeneratorFunc lets a function serve as a [NumberGenerator].
type GeneratorFunc func() int

// Generate returns f().
func (f GeneratorFunc) Generate() int { return f() }
