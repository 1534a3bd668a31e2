//go:build ignore

// Play runs the bridge-crossing game in a terminal:
//
//	go run play.go
//
// The exit status is 0 after a win or a quit, and 1 if the input ends early
// or I/O fails.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"example.com/bridge"
)

func main() {
	var console bridge.Console

	// Report a closed pipe like any other write error instead of dying of it.
	const sigpipe = syscall.Signal(13) // syscall.SIGPIPE, which js/wasm lacks
	signal.Ignore(sigpipe)

	if err := console.Run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}
