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
// The package example is a complete console loop; a [Console] is a ready-made
// one, in Korean or English. The parsers trim nothing and take capitals only.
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
// A refused value is an [ArgumentError] and matches [ErrInvalidArgument]: other
// input can succeed. A call that the state does not allow is a [StateError] and
// matches [ErrInvalidState]. Use [errors.Is] or [errors.As], as errors may be
// wrapped.
//
// No call panics on any value of the package's types, except that a nil
// receiver, reader, writer or [GeneratorFunc] may.
//
// # Bots and servers
//
// [Game.Save] turns a game into one short word to store between messages, and
// [LoadGame] turns it back. [Game.Clone] lets a solver branch a game.
// [NewSeededMaker] gives everyone the same bridge.
//
// A [Record] is the value to show, log or send as JSON. It never reveals a step
// ahead of the player, and neither does [Game.String]. A Bridge, a save and a
// seed do reveal the answer. So does any printing that reaches the private
// fields of a game or a seeded maker, as fmt does whenever it calls no String
// method.
//
// # Concurrency
//
// A Game and a Console are not safe for concurrent use. A Bridge, the zero
// BridgeMaker and a seeded one are.
//
// # Compatibility
//
// A program written against one release keeps working in every later one:
// functions, types, arguments, flags, error codes and the Korean prompts and
// results stay, and a seed keeps its bridge. The wording of errors and hints
// may change, and correcting a wrong result is not a break.
//
// A game saved by one release loads, whole, in every later one.
package bridge
