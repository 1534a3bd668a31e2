package bridge

// Progress shows the tests where g stands without the cost of a Record,
// which is too dear to build in every state of every bridge.
func Progress(g *Game) (crossed, attempts int) { return g.crossed, g.attempts }
