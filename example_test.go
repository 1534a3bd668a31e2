package bridge_test

import (
	"bufio"
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"time"

	"example.com/bridge"
)

// TestExampleLoopEnds and TestChatBotLosesNoMove, in programs_test.go, cut the
// package Example and the chat bot out of this file by their text. Renaming or
// moving code in or next to those two can fail them.

// This is a complete console game, written from the core alone.
// Console.Run is the ready-made one.
func Example() {
	// To play for real, scan os.Stdin and use the zero BridgeMaker.
	in := bufio.NewScanner(strings.NewReader("two\n3\nleft\nU\nU\nyes\nR\nU\nD\nD\n"))
	maker := bridge.NewSeededMaker(2)

	b, err := maker.MakeBridge(ask(in, "How many steps?", bridge.ParseSize))
	if err != nil {
		log.Fatal(err)
	}
	game, err := bridge.NewGame(b)
	if err != nil {
		log.Fatal(err)
	}

	for !game.IsOver() {
		safe, err := game.Move(ask(in, "Up or down? (U/D)", bridge.ParseDirection))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Record())
		if safe {
			continue
		}

		// A fall is not an error: the player chooses what comes next.
		switch ask(in, "Retry or quit? (R/Q)", bridge.ParseCommand) {
		case bridge.CommandRetry:
			err = game.Retry()
		case bridge.CommandQuit:
			err = game.Quit()
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("Cleared: %t. Attempts: %d.\n", game.IsCleared(), game.Record().Attempts)

	// Output:
	// How many steps?
	// [ERROR] bridge size must be written in digits, not "two"
	// How many steps?
	// Up or down? (U/D)
	// [ERROR] direction must be U or D, not "left"
	// Up or down? (U/D)
	// [ O ]
	// [   ]
	// Up or down? (U/D)
	// [ O | X ]
	// [   |   ]
	// Retry or quit? (R/Q)
	// [ERROR] command must be R or Q, not "yes"
	// Retry or quit? (R/Q)
	// Up or down? (U/D)
	// [ O ]
	// [   ]
	// Up or down? (U/D)
	// [ O |   ]
	// [   | O ]
	// Up or down? (U/D)
	// [ O |   |   ]
	// [   | O | O ]
	// Cleared: true. Attempts: 2.
}

func ask[T any](in *bufio.Scanner, prompt string, parse func(string) (T, error)) T {
	for {
		fmt.Println(prompt)
		if !in.Scan() {
			log.Fatal(cmp.Or(in.Err(), io.ErrUnexpectedEOF))
		}
		answer, err := parse(strings.TrimSpace(in.Text()))
		switch {
		case err == nil:
			return answer
		case errors.Is(err, bridge.ErrInvalidArgument):
			fmt.Println("[ERROR]", err)
		default:
			log.Fatal(err)
		}
	}
}

func newGame(answer string) *bridge.Game {
	b, err := bridge.ParseBridge(answer)
	if err != nil {
		log.Fatal(err)
	}
	game, err := bridge.NewGame(b)
	if err != nil {
		log.Fatal(err)
	}
	return game
}

// An error can be matched exactly, by its kind, or for its stable code.
func Example_errors() {
	_, err := bridge.ParseSize("21")
	fmt.Println(err)
	fmt.Println("out of range:", errors.Is(err, bridge.ErrSizeOutOfRange))
	fmt.Println("worth asking again:", errors.Is(err, bridge.ErrInvalidArgument))

	err = newGame("UDD").Retry()
	fmt.Println(err)
	fmt.Println("worth asking again:", errors.Is(err, bridge.ErrInvalidArgument))
	var refusal bridge.StateError
	if errors.As(err, &refusal) {
		fmt.Println("code:", string(refusal))
	}

	// Output:
	// bridge size must be from 3 to 20, not "21"
	// out of range: true
	// worth asking again: true
	// player can retry or quit only after a fall
	// worth asking again: false
	// code: not_fallen
}

// A JSON back end for one game. It replies with the Record, which holds no
// step ahead of the player, or with the code of the error. A server that keeps
// saves should hold its lock from reading the old save to storing the new, and
// answer ErrInvalidSave with 500, not the 400 of other arguments.
func Example_httpHandler() {
	var mu sync.Mutex // a Game is not safe for concurrent use
	game := newGame("UDD")

	play := func(action string) error {
		switch action {
		case "retry":
			return game.Retry()
		case "quit":
			return game.Quit()
		}
		d, err := bridge.ParseDirection(action)
		if err != nil {
			return err
		}
		_, err = game.Move(d)
		return err
	}

	mux := http.NewServeMux()
	mux.HandleFunc("POST /game/{action}", func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		err := play(r.PathValue("action"))
		record := game.Record()
		mu.Unlock()

		w.Header().Set("Content-Type", "application/json")
		fail := func(status int, code string) {
			w.WriteHeader(status)
			json.NewEncoder(w).Encode(map[string]string{"error": code})
		}
		var argument bridge.ArgumentError
		var state bridge.StateError
		switch {
		case errors.As(err, &argument):
			fail(http.StatusBadRequest, string(argument))
		case errors.As(err, &state):
			fail(http.StatusConflict, string(state))
		case err != nil:
			fail(http.StatusInternalServerError, "internal")
		default:
			json.NewEncoder(w).Encode(record)
		}
	})

	for _, action := range []string{"left", "D", "U", "retry", "D", "quit"} {
		w := httptest.NewRecorder()
		mux.ServeHTTP(w, httptest.NewRequest("POST", "/game/"+action, nil))
		fmt.Print(w.Code, " ", w.Body)
	}

	// Output:
	// 400 {"error":"invalid_direction"}
	// 200 {"size":3,"attempts":1,"state":"fallen","steps":[{"direction":"D","safe":false}]}
	// 409 {"error":"fallen"}
	// 200 {"size":3,"attempts":2,"state":"playing","steps":[]}
	// 200 {"size":3,"attempts":2,"state":"fallen","steps":[{"direction":"D","safe":false}]}
	// 200 {"size":3,"attempts":2,"state":"quit","steps":[{"direction":"D","safe":false}]}
}

// A player with perfect memory never falls twice at the same step, and so
// needs at most one attempt more than the bridge has steps.
func Example_perfectMemory() {
	game := newGame("UDDUD")
	fellAt := map[int]bool{} // the steps where Up did not hold

	for !game.IsCleared() {
		step := len(game.Record().Steps)
		d := bridge.Up
		if fellAt[step] {
			d = bridge.Down
		}
		safe, err := game.Move(d)
		if err != nil {
			log.Fatal(err)
		}
		if !safe {
			fmt.Println(game)
			fellAt[step] = true
			if err := game.Retry(); err != nil {
				log.Fatal(err)
			}
		}
	}
	fmt.Println(game)

	// Output:
	// fallen, 1 of 5 steps crossed, attempt 1
	// fallen, 2 of 5 steps crossed, attempt 2
	// fallen, 4 of 5 steps crossed, attempt 3
	// cleared, 5 of 5 steps crossed, attempt 4
}

// A scripted generator gives a known bridge, as a test needs.
func ExampleBridgeMaker() {
	script := []int{1, 0, 0, 1}
	maker := bridge.NewBridgeMaker(bridge.GeneratorFunc(func() int {
		n := script[0]
		script = script[1:]
		return n
	}))
	fmt.Println(maker.MakeBridge(4))
	// Output: UDDU <nil>
}

// A daily puzzle mixes a secret into the date. With the bare date as the seed,
// any player could compute any day's answer.
func ExampleNewSeededMaker_dailyPuzzle() {
	secret := []byte("replace me") // load 32 random bytes that only the server knows

	puzzle := func(now time.Time) (bridge.Bridge, error) {
		mac := hmac.New(sha256.New, secret)
		mac.Write([]byte(now.UTC().Format(time.DateOnly))) // one time zone, so all share a day
		seed := binary.BigEndian.Uint64(mac.Sum(nil))
		return bridge.NewSeededMaker(seed).MakeBridge(10)
	}

	morning := time.Date(2027, time.January, 1, 8, 0, 0, 0, time.UTC)
	seoul := time.FixedZone("KST", 9*60*60)
	fmt.Println(puzzle(morning))
	fmt.Println(puzzle(morning.Add(12 * time.Hour).In(seoul))) // January 2 there, but not in UTC
	fmt.Println(puzzle(morning.AddDate(0, 0, 1)))

	// Output:
	// UUDDDDDDUD <nil>
	// UUDDDDDDUD <nil>
	// DUUDUUUUUU <nil>
}

func ExampleGame_Move() {
	game := newGame("UDD")
	fmt.Println(game.Move(bridge.Up))   // holds
	fmt.Println(game.Move(bridge.Up))   // a fall, which is not an error
	fmt.Println(game.Move(bridge.Down)) // refused
	fmt.Println(game.Record())

	// Output:
	// true <nil>
	// false <nil>
	// false player has fallen and must retry or quit
	// [ O | X ]
	// [   |   ]
}

func ExampleGame_Retry() {
	game := newGame("UDD")
	if _, err := game.Move(bridge.Down); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game)

	if err := game.Retry(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game)

	// Output:
	// fallen, 0 of 3 steps crossed, attempt 1
	// playing, 0 of 3 steps crossed, attempt 2
}

func ExampleGame_IsCleared() {
	game := newGame("UDD")
	for _, d := range []bridge.Direction{bridge.Up, bridge.Down, bridge.Down} {
		if _, err := game.Move(d); err != nil {
			log.Fatal(err)
		}
		fmt.Println(d, game.IsCleared())
	}

	// Output:
	// U false
	// D false
	// D true
}

func ExampleLoadGame() {
	game := newGame("UDD")
	fmt.Println(game.Move(bridge.Up))
	save, err := game.Save() // holds the answer, so keep it from the player
	if err != nil {
		log.Fatal(err)
	}

	loaded, err := bridge.LoadGame(save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.Move(bridge.Down))
	fmt.Println(loaded)

	// Output:
	// true <nil>
	// true <nil>
	// playing, 2 of 3 steps crossed, attempt 1
}

// A chat bot keeps nothing between messages but each player's save. It replies
// in a code block, because the map needs a fixed-width font. Chat services
// deliver a message twice at times, so a real bot skips an ID that it has seen,
// under the same lock as the save. It also strips its own mention or name first,
// as in "@bridgebot U" or "/new@bridge_bot": each service marks one in its own way.
// Slack takes a message that begins with a slash as a command of its own, so /new
// does not reach a bot there as a message.
func ExampleConsole_Handle_chatBot() {
	maker := bridge.NewSeededMaker(2) // for real, use the zero maker: a new bridge each game
	saves := map[string]string{}      // for real, a database
	var mu sync.Mutex

	handle := func(player, message string) (reply string, err error) {
		// Lock before reading the save, until the next is stored. A real bot
		// locks the player's ID, which may have no save yet. All its servers
		// must see that lock. If two messages read one save, a move is lost.
		mu.Lock()
		defer mu.Unlock()

		console := bridge.Console{Maker: maker, Language: bridge.English}
		save, greeted := saves[player]
		// Look for /new before loading, so that it also gets past a damaged save.
		if !greeted || strings.TrimSpace(message) == "/new" {
			saves[player] = "" // no game until the player gives a size
			return "Send /new at any time to start afresh.\n" + console.Start(), nil
		}
		if save != "" {
			if console.Game, err = bridge.LoadGame(save); err != nil {
				return "", err
			}
		}
		const playAgain = "\nSend /new to play again."
		if console.Done() {
			return console.Start() + playAgain, nil // the final result
		}
		if reply, err = console.Handle(message); err != nil {
			return "", err
		}
		if console.Done() {
			reply += playAgain
		}
		// Store a finished game too, and never delete an entry: a late message
		// then gets the result, and does not start afresh.
		if console.Game != nil {
			saves[player], err = console.Game.Save()
		}
		return reply, err
	}

	chat := func(player string, messages ...string) {
		for _, message := range messages {
			reply, err := handle(player, message)
			if err != nil { // for real, log it too
				reply = fmt.Sprintf("Sorry, %v. Send /new to start afresh.", err)
			}
			fmt.Printf("%s> %s\n```\n%s\n```\n", player, message, strings.TrimSpace(reply))
		}
	}
	chat("player1", "hi", "3")
	saves["player1"] += "?" // an accident in the database
	chat("player1", "U", "/new", "3", "D")
	chat("player2", "hi")
	chat("player1", "Q", "thanks", "/new")

	// Output:
	// player1> hi
	// ```
	// Send /new at any time to start afresh.
	// Welcome to the bridge-crossing game.
	//
	// How many steps should the bridge have? (3 to 20)
	// ```
	// player1> 3
	// ```
	// Choose a panel. (up: U, down: D)
	// ```
	// player1> U
	// ```
	// Sorry, save cannot be loaded: it is damaged. Send /new to start afresh.
	// ```
	// player1> /new
	// ```
	// Send /new at any time to start afresh.
	// Welcome to the bridge-crossing game.
	//
	// How many steps should the bridge have? (3 to 20)
	// ```
	// player1> 3
	// ```
	// Choose a panel. (up: U, down: D)
	// ```
	// player1> D
	// ```
	// [   ]
	// [ X ]
	//
	// You fell. Try again? (retry: R, quit: Q)
	// ```
	// player2> hi
	// ```
	// Send /new at any time to start afresh.
	// Welcome to the bridge-crossing game.
	//
	// How many steps should the bridge have? (3 to 20)
	// ```
	// player1> Q
	// ```
	// Final result
	// [   ]
	// [ X ]
	//
	// Outcome: failure
	// Attempts: 1
	//
	// Send /new to play again.
	// ```
	// player1> thanks
	// ```
	// Final result
	// [   ]
	// [ X ]
	//
	// Outcome: failure
	// Attempts: 1
	//
	// Send /new to play again.
	// ```
	// player1> /new
	// ```
	// Send /new at any time to start afresh.
	// Welcome to the bridge-crossing game.
	//
	// How many steps should the bridge have? (3 to 20)
	// ```
}

func ExampleConsole_Run() {
	// To play for real, read os.Stdin and use the zero Console.
	console := bridge.Console{Maker: bridge.NewSeededMaker(2)}
	if err := console.Run(strings.NewReader("3\nU\nU\nQ\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}

	// Output:
	// 다리 건너기 게임을 시작합니다.
	//
	// 다리의 길이를 입력해주세요.
	//
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// [ O ]
	// [   ]
	//
	// 이동할 칸을 선택해주세요. (위: U, 아래: D)
	// [ O | X ]
	// [   |   ]
	//
	// 게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
	// 최종 게임 결과
	// [ O | X ]
	// [   |   ]
	//
	// 게임 성공 여부: 실패
	// 총 시도한 횟수: 1
}
