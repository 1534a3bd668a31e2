// Package bridge implements the bridge-crossing game, for terminals, chat
// bots, web back ends and solvers.
//
// # Rules
//
// A bridge has 3 to 20 steps. Each step has an upper and a lower panel, and
// only one of them holds. The player crosses from left to right, choosing [Up]
// or [Down] at each step, and wins by landing safely on the last. After a fall
// the player retries the same bridge from its first step, or quits. Attempts
// count from 1.
//
// # Playing
//
// A [BridgeMaker] makes a [Bridge], at random or from your [NumberGenerator],
// and a [Game] plays it. Leaving out the error checks:
//
//	allUp := bridge.GeneratorFunc(func() int { return 1 })
//	b, _ := bridge.NewBridgeMaker(allUp).MakeBridge(3)
//	game, _ := bridge.NewGame(b)
//	game.Move(bridge.Up)   // true: it holds
//	game.Move(bridge.Down) // false: a fall
//	fmt.Println(game.Record())
//
// That prints the map, where O marks a panel that held and X a fall:
//
//	[ O |   ]
//	[   | X ]
//
// [Game.Retry] starts the next attempt, and [Game.IsCleared] reports a win.
// [ParseSize], [ParseDirection] and [ParseCommand] read the player's answers.
// They refuse spaces and lower case. The package example is a complete console
// loop; a [Console] is a ready-made one, in Korean or English.
//
// A [Game] starts in the [State] Playing, and changes only by these calls:
//
//	from     call                            to
//	Playing  Move, safely                    Playing
//	Playing  Move, safely, at the last step  Cleared
//	Playing  Move, with a fall               Fallen
//	Fallen   Retry                           Playing
//	Fallen   Quit                            Quit
//
// # Errors
//
// A fall is a result, not an error, and a refused call changes nothing.
// A bad value gives an [ArgumentError], which matches [ErrInvalidArgument]:
// other input can succeed. A call that the state does not allow gives a
// [StateError], which matches [ErrInvalidState]. Errors may be wrapped, so test
// them with [errors.Is] or [errors.As].
//
// No call panics on any value of the package's types. A nil receiver, reader,
// writer or [GeneratorFunc] is the exception.
//
// # Connections
//
//   - A stream of lines (file, pipe, TCP, SSH without a PTY): call
//     [Console.Run]. It does not echo, edit lines or answer telnet's commands.
//   - Messages (chat, WebSocket, one HTTP request a move): call [Console.Start]
//     and [Console.Handle], since Run waits for a line end.
//   - A raw terminal, such as SSH with a PTY: call Start and Handle. Read and
//     write through a [golang.org/x/term.Terminal], which echoes, edits lines
//     and sends LF as CRLF.
//   - A whole game in one POST: read the body first and give that to Run, since
//     the server may close the body once the reply begins. Limit its size, as even
//     a blank line gets a full reply: a few KiB is plenty.
//
// Run reads ahead, so to call it twice on one input, pass the same
// [*bufio.Reader] or [*bufio.ReadWriter]. That keeps the lines after a game and,
// after a read error, half a line if it is shorter than the buffer. A game resumes
// only on streams that still work. In a loop of games, set the Console's Game to
// nil after each, and stop at Run's first error.
//
// # Bots and servers
//
// [Game.Save] turns a game into one short word to store between messages, and
// [LoadGame] turns it back. [Game.Clone] lets a solver branch a game.
// [NewSeededMaker] gives everyone the same bridge.
//
// A [Record] is the value to show, log or send as JSON. It never reveals a step
// ahead of the player, and neither does [Game.String]. A Bridge, a save and a
// seed do reveal the answer. So can fmt, which prints private fields when given:
//
//   - a Game in place of a *Game, or a struct with either in a private field;
//   - a *Game with a verb that is not for strings, such as %#v or %d;
//   - a seeded maker, or a Console that has one.
//
// # Concurrency
//
// A Game and a Console are not safe for concurrent use. A Bridge, the zero
// BridgeMaker and a seeded one are.
//
// Take one player's messages one at a time, from reading the old save to storing
// the new, or a move can be lost. A database transaction alone may not ensure that.
//
// # Compatibility
//
// A program written against one release keeps working in every later one:
// functions, types, arguments, error codes, the Korean prompts and results, and
// the flags of the module's play.go program stay, and a seed keeps its bridge. The
// wording of errors and hints may change. Correcting a wrong result is not a break.
//
// A game saved by one release loads, whole, in every later one.
package bridge
