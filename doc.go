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
// For the whole game in Korean or English text, use a [Console]. To build
// another interface, get a [Bridge] from a [BridgeMaker], pass it to [NewGame],
// and show the player [Game.Record] after each move, as the package example
// does. The parsers are strict: they trim nothing and take capitals only.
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
// A refused value is an [ArgumentError], and other input can succeed. A call
// that the state does not allow is a [StateError]. Errors may be wrapped, so
// match them with [errors.Is] or [errors.As].
//
// No value of the package's types causes a panic, except that a nil receiver,
// reader, writer or [GeneratorFunc] may.
//
// # Bots and servers
//
// [Game.Save] turns a game into one short word to store between messages, and
// [LoadGame] turns it back. [Game.Clone] lets a solver branch a game.
// [NewSeededMaker] gives everyone the same bridge.
//
// A [Record] is the value to show, or to send as JSON. It never reveals a step
// ahead of the player, and neither does a *Game under %v, %+v, [log/slog] or
// [encoding/json]. A Bridge, a save and a seed do reveal the answer. So does
// a dump of private fields: %#v of a game, printing a Game rather than a *Game,
// or printing a seeded maker or a Console that holds one.
//
// # Concurrency
//
// A Game and a Console are not safe for concurrent use. A Bridge, the zero
// BridgeMaker and a seeded one are.
//
// # Compatibility
//
// A program written against one release keeps working in every later one:
// functions, types, arguments and error codes stay, and a seed keeps its
// bridge. Correcting a wrong result is not a break. A game saved by one
// release loads, whole, in every later one.
package bridge
