//go:build ignore

// Play runs the bridge-crossing game in a terminal. For its flags, see
//
//	go run play.go -h
package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/signal"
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

func main() {
	console := parseFlags()

	// Report a closed pipe like any other write error instead of dying of it.
	const sigpipe = syscall.Signal(13) // syscall.SIGPIPE, which js/wasm lacks
	signal.Ignore(sigpipe)

	if err := console.Run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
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
