//go:build ignore

// Play runs the bridge-crossing game in a terminal. For its flags, see
//
//	go run play.go -h
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"example.com/bridge"
)

const usage = `Usage: go run play.go [-lang ko|en] [-seed N]

Cross a bridge on which only one of each step's two panels holds.
Type its size (3 to 20), then U or D for the upper or lower panel of each step.
After a fall, type R to retry the same bridge or Q to quit.

The exit status is 0 after a win or a quit, 1 if the input ends early or I/O
fails, and 2 for bad flags (which go run turns into 1).

`

// phrases holds what play says beyond the console's own dialogue.
var phrases = map[bridge.Language]struct{ welcome, endedEarly string }{
	bridge.Korean: {
		welcome: `걸음마다 위(U)와 아래(D) 중 한 칸만 안전합니다. 끝까지 건너면 이깁니다.
O는 건넌 칸, X는 떨어진 칸입니다. 떨어지면 같은 다리에 다시 도전할 수 있습니다.
다리 길이는 3부터 20까지입니다. 답을 입력한 뒤 Enter를 누르세요.
그만하려면 떨어진 뒤에 Q를 입력하거나, 언제든 Ctrl-C를 누르세요.
`,
		endedEarly: "게임이 끝나기 전에 입력이 끝났습니다.",
	},
	bridge.English: {
		welcome: `Cross the bridge to win. At each step only one panel holds: up (U) or down (D).
O marks a panel that held, X a fall. After a fall you can retry the same bridge.
A bridge has 3 to 20 steps. Press Enter after each answer.
To leave, type Q after a fall, or press Ctrl-C at any time.
`,
		endedEarly: "The input ended before the game did.",
	},
}

func main() {
	console := parseFlags()
	say := phrases[console.Language]

	// Report a closed pipe like any other write error instead of dying of it.
	const sigpipe = syscall.Signal(13) // syscall.SIGPIPE, which js/wasm lacks
	signal.Ignore(sigpipe)

	if isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		fmt.Println(say.welcome)
	}
	switch err := console.Run(os.Stdin, os.Stdout); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		fmt.Fprintln(os.Stderr, say.endedEarly)
		os.Exit(1)
	case err != nil:
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}

// isTerminal reports whether f is a character device other than the null one,
// which is as near as package os can tell. On Windows they all look the same.
func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || runtime.GOOS == "windows" || !os.SameFile(info, null)
}

// parseFlags returns the console that the command line asks for, or exits.
func parseFlags() bridge.Console {
	var console bridge.Console
	flag.Func("lang", "the `language` of the game: ko or en (default ko)", func(s string) error {
		switch s {
		case "ko":
			console.Language = bridge.Korean
		case "en":
			console.Language = bridge.English
		default:
			return errors.New("must be ko or en")
		}
		return nil
	})
	flag.Func("seed", "play the bridge of seed `N`, the same for everyone (default random)", func(s string) error {
		seed, err := strconv.ParseUint(s, 10, 64) // flag.Uint64 would read 0101 as octal
		if err != nil {
			return fmt.Errorf("must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		console.Maker = bridge.NewSeededMaker(seed)
		return nil
	})
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	return console
}
