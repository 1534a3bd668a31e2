package bridge_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildOutside builds source in a module of its own that imports this one,
// by the README's instructions, and returns the path of the program.
func buildOutside(t *testing.T, source string) string {
	if testing.Short() {
		t.Skip("runs the go command")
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
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off", "GOPROXY=off")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, out)
		}
	}
	return filepath.Join(dir, "outside.exe")
}

// execute runs a program and returns its exit status and standard error.
func execute(t *testing.T, program, args, input string, stdout io.Writer) (int, string) {
	var stderr strings.Builder
	cmd := exec.Command(program, strings.Fields(args)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), stderr.String()
}

func readFile(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	must(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestREADMEProgram(t *testing.T) {
	_, source, _ := strings.Cut(readFile(t, "README.md"), "```go\n")
	source, _, _ = strings.Cut(source, "```")
	var out strings.Builder
	// On any bridge these lines end in a win or a quit.
	status, stderr := execute(t, buildOutside(t, source), "", "3\nU\nU\nU\nQ\n", &out)
	if status != 0 || !strings.HasSuffix(out.String(), "\nAttempts: 1\n") {
		t.Errorf("status %d, output\n%s%s", status, &out, stderr)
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
		{"-seed 2 -lang ko", "3\nD\nR\nD\nQ\n", 0, quitOnUDD, ""},
		{"", "3\n", 1, askMove, "play: input ended before the game was over"},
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
