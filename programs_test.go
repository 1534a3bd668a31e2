package bridge_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"example.com/bridge"
)

// runWithin runs cmd, but kills it and fails the test if it outlasts limit.
func runWithin(t *testing.T, limit time.Duration, cmd *exec.Cmd) error {
	cmd.WaitDelay = patience // a child of cmd may keep its output open
	must(t, cmd.Start())
	deadline := time.AfterFunc(limit, func() { cmd.Process.Kill() })
	err := cmd.Wait()
	if !deadline.Stop() {
		t.Fatalf("%v did not end within %v", cmd, limit)
	}
	return err
}

// buildOutside builds source in a module of its own that imports this one,
// by the README's instructions, and returns the path of the program.
func buildOutside(t *testing.T, source string) string {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip(err)
	}
	checkout, err := os.Getwd()
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666))
	for _, args := range [][]string{
		{"mod", "init", "outside"},
		{"mod", "edit", "-require", "example.com/bridge@v0.0.0", "-replace", "example.com/bridge=" + checkout},
		{"build", "-o", "outside.exe", "main.go"},
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=-mod=mod", "GOWORK=off", "GOPROXY=off")
		var out strings.Builder
		cmd.Stdout, cmd.Stderr = &out, &out
		// With an empty cache, the build compiles the standard library too.
		if err := runWithin(t, 6*patience, cmd); err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, &out)
		}
	}
	return filepath.Join(dir, "outside.exe")
}

// execute runs a program and returns its exit status and standard error.
func execute(t *testing.T, program, args, input string, stdout io.Writer) (int, string) {
	var stderr strings.Builder
	cmd := exec.Command(program, strings.Fields(args)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, &stderr
	if err := runWithin(t, patience, cmd); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), stderr.String()
}

func readFile(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	must(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestREADMEPrograms(t *testing.T) {
	rest := readFile(t, "README.md")
	nextBlock := func(language string) (block string) {
		_, rest, _ = strings.Cut(rest, "```"+language+"\n")
		block, rest, _ = strings.Cut(rest, "```")
		return block
	}
	core, want, console := nextBlock("go"), nextBlock("text"), nextBlock("go")

	var out strings.Builder
	status, stderr := execute(t, buildOutside(t, core), "", "", &out)
	if status != 0 || out.String() != want {
		t.Errorf("the first program: status %d, output\n%s%s\nwant\n%s", status, &out, stderr, want)
	}
	out.Reset()
	// On any bridge these lines end in a win or a quit.
	status, stderr = execute(t, buildOutside(t, console), "", "3\nU\nU\nU\nQ\n", &out)
	if status != 0 || !strings.HasSuffix(out.String(), "\nAttempts: 1\n") {
		t.Errorf("the second program: status %d, output\n%s%s", status, &out, stderr)
	}
}

// The overview's first indented block is code, and its second is the output.
func TestOverviewProgram(t *testing.T) {
	blocks := regexp.MustCompile(`(//\t.*\n)+`).FindAllString(readFile(t, "doc.go"), 2)
	code, want := strings.ReplaceAll(blocks[0], "//\t", ""), strings.ReplaceAll(blocks[1], "//\t", "")
	source := `package main; import ("fmt"; "example.com/bridge"); func main() {` + code + "}"
	var out strings.Builder
	if status, stderr := execute(t, buildOutside(t, source), "", "", &out); status != 0 || out.String() != want {
		t.Errorf("status %d, output\n%s%s\nwant\n%s", status, &out, stderr, want)
	}
}

// exampleText returns the text of example_test.go between two markers.
func exampleText(t *testing.T, after, before string) string {
	_, rest, _ := strings.Cut(readFile(t, "example_test.go"), after)
	text, _, found := strings.Cut(rest, before)
	if !found {
		t.Fatalf("example_test.go has no %q followed by %q", after, before)
	}
	return text
}

// The package Example shows a win. On standard input, it must end in the other ways too.
func TestExampleLoopEnds(t *testing.T) {
	loop := exampleText(t, "func Example() {", "func newGame(")
	loop = regexp.MustCompile(`strings\.NewReader\(".*"\)`).ReplaceAllString(loop, "os.Stdin")
	program := buildOutside(t, `package main
		import ("bufio"; "cmp"; "errors"; "fmt"; "io"; "log"; "os"; "strings"; "example.com/bridge")
		func main() {`+loop)
	var out strings.Builder
	status, stderr := execute(t, program, "", "3\n D \nQ\n", &out)
	if status != 0 || !strings.HasSuffix(out.String(), "Cleared: false. Attempts: 1.\n") {
		t.Errorf("a quit: status %d, output\n%s%s", status, &out, stderr)
	}
	status, stderr = execute(t, program, "", "3\n", io.Discard)
	if status != 1 || !strings.Contains(stderr, io.ErrUnexpectedEOF.Error()) {
		t.Errorf("an early end of input: status %d, standard error %q", status, stderr)
	}
}

// The chat bot's handle, as a reader would paste it, takes one player's messages
// from eight goroutines. Each retry that it accepts must count as an attempt.
func TestChatBotLosesNoMove(t *testing.T) {
	bot := exampleText(t, "func ExampleConsole_Handle_chatBot() {", "chat := ")
	source := `package main; import ("fmt"; "runtime"; "strings"; "sync"; "sync/atomic"; "example.com/bridge"); func main() {` + bot + `
		runtime.GOMAXPROCS(8) // with 1, messages seldom overlap
		send := func(message string) string {
			reply, err := handle("player1", message)
			if err != nil {
				panic(err)
			}
			return reply
		}
		send("/new")
		send("3")
		var retries atomic.Int64
		var wg sync.WaitGroup
		for range 8 {
			wg.Add(1)
			go func() {
				defer wg.Done()
				for range 2000 {
					send("D") // a fall on this bridge
					if !strings.HasPrefix(send("R"), "[ERROR]") {
						retries.Add(1)
					}
				}
			}()
		}
		wg.Wait()
		send("D")
		fmt.Printf("%d\n%s", 1+retries.Load(), send("Q"))
	}`
	var out strings.Builder
	status, stderr := execute(t, buildOutside(t, source), "", "", &out)
	attempts, result, _ := strings.Cut(out.String(), "\n")
	if status != 0 || attempts == "1" || !strings.Contains(result, "\nAttempts: "+attempts+"\n") {
		t.Errorf("status %d, and after %s attempts the result is\n%s%s", status, attempts, result, stderr)
	}
}

// Two runs of a fair maker draw the same 60 steps once in 2⁶⁰, or about 10¹⁸.
func TestRandomBridgesDifferBetweenRuns(t *testing.T) {
	program := buildOutside(t, `package main; import ("fmt"; "example.com/bridge"); func main() {
		for range 3 {
			fmt.Println(bridge.BridgeMaker{}.MakeBridge(20))
		}
	}`)
	var runs [2]strings.Builder
	for i := range runs {
		if status, stderr := execute(t, program, "", "", &runs[i]); status != 0 {
			t.Fatalf("status %d: %s", status, stderr)
		}
	}
	if runs[0].String() == runs[1].String() {
		t.Errorf("both runs made\n%s", &runs[0])
	}
}

func TestPlayProgram(t *testing.T) {
	play := buildOutside(t, readFile(t, "play.go"))
	tests := []struct {
		args, input    string
		status         int
		stdout, stderr string // a part of each, or "" for no output
	}{
		{"-seed 0", winningInput(seededAnswer(t, 0, 20)), 0, "게임 성공 여부: 성공\n", ""},
		{"-seed 010 -lang en", winningInput(seededAnswer(t, 10, 20)), 0, "Outcome: success\n", ""},
		{"-seed 18446744073709551615", winningInput(seededAnswer(t, 1<<64-1, 20)), 0, "게임 성공 여부: 성공\n", ""},
		{"-seed 2 -lang ko", "3\nD\nR\nD\nQ\n", 0, quitOnUDD, ""},
		{"", "3\n", 1, askMove, "게임이 끝나기 전에 입력이 끝났습니다.\n"},
		{"-lang en", "", 1, "(3 to 20)\n", "The input ended before the game did.\n"},
		{"-h", "", 0, "", "-seed N"},
		{"-lang fr", "", 2, "", "must be ko or en"},
		{"-seed -1", "", 2, "", "must be a whole number"},
		{"-seed 18446744073709551616", "", 2, "", "from 0 to 18446744073709551615"},
		{"en", "", 2, "", `unexpected argument "en"`},
	}
	has := func(text, part string) bool { return strings.Contains(text, part) && (text == "") == (part == "") }
	for _, tt := range tests {
		var stdout strings.Builder
		status, stderr := execute(t, play, tt.args, tt.input, &stdout)
		if status != tt.status || !has(stdout.String(), tt.stdout) || !has(stderr, tt.stderr) {
			t.Errorf("play %s: status %d, output\n%s%s", tt.args, status, &stdout, stderr)
		}
	}

	r, closedPipe, err := os.Pipe()
	must(t, err)
	defer closedPipe.Close()
	must(t, r.Close())
	if status, stderr := execute(t, play, "", "", closedPipe); status != 1 || strings.Count(stderr, "\n") != 1 {
		t.Errorf("into a closed pipe: status %d, standard error %q", status, stderr)
	}
}

func TestPlayWelcomesOnlyAtATerminal(t *testing.T) {
	if version, _ := exec.Command("script", "--version").Output(); !strings.Contains(string(version), "util-linux") {
		t.Skip("needs the script command of util-linux for a terminal")
	}
	t.Setenv("PLAY", buildOutside(t, readFile(t, "play.go")))
	t.Setenv("SHELL", "/bin/sh")
	for command, wantLines := range map[string]int{
		`"$PLAY"`: 4, `"$PLAY" -lang en`: 4, `"$PLAY" | cat`: 0, `echo | "$PLAY"`: 0, `"$PLAY" </dev/null`: 0,
	} {
		// With no input of its own, script types Ctrl-D. The goodbye on standard
		// error stays off the screen, where it could overtake piped output.
		cmd := exec.Command("script", "--quiet", "--command", "exec 2>/dev/null; "+command, os.DevNull)
		var out strings.Builder
		cmd.Stdout = &out
		must(t, runWithin(t, patience, cmd))
		screen := strings.ReplaceAll(out.String(), "\r", "")

		var console bridge.Console
		if strings.HasSuffix(command, "en") {
			console.Language = bridge.English
		}
		welcome, _, started := strings.Cut(screen, console.Start())
		lines := strings.FieldsFunc(welcome, func(r rune) bool { return r == '\n' })
		if !started || len(lines) != wantLines || wantLines == 0 && welcome != "" {
			t.Errorf("%s: want %d lines of welcome, got\n%s", command, wantLines, screen)
		}
		for _, line := range lines {
			chars := utf8.RuneCountInString(line)
			hangul := (len(line) - chars) / 2 // each takes three bytes and two columns
			if chars+hangul > 80 || (hangul > 0) != (console.Language == bridge.Korean) {
				t.Errorf("%s: %q is too wide or in the wrong language", command, line)
			}
		}
	}
}

// pkg.go.dev gives a Run button to the Examples that go/doc can make a program of.
func TestExamplesStandAlone(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "example_test.go", nil, parser.ParseComments)
	must(t, err)
	examples := doc.Examples(file)
	if len(examples) == 0 {
		t.Fatal("no Examples")
	}
	for _, e := range examples {
		if e.Play == nil || e.Output == "" {
			t.Errorf("Example%s needs code from another file, or has no checked output", e.Name)
		}
	}
}
