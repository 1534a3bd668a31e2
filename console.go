package bridge

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Console plays a game in text: lines in, replies out. Connections, in the
// package overview, says when to use [Console.Run] and when [Console.Handle].
// All of its state is in Game, so a bot stores [Game.Save] and nothing else.
// [encoding/json] loses the game and the maker: it writes {} for each and
// reports no error.
//
// Replies are UTF-8 with LF line ends. The map in them is exactly
// [Record.String], so a bot can find it and swap in its own drawing.
//
// The zero Console plays a random bridge in Korean.
// A Console is not safe for concurrent use.
type Console struct {
	Maker    BridgeMaker // makes the bridge once the player gives a size
	Language Language    // the language of all that it says
	Game     *Game       // nil until a size is given; set it to resume a game, or to nil to begin the next
}

// Start returns the text that opens or resumes play, and changes nothing.
// That is the greeting and the size prompt; for a game under way, its map, if
// it has a step, and the pending prompt; for a finished game, the final result.
// For the zero [Game], which cannot be played, it is "".
func (c *Console) Start() string { return string(c.appendStart(nil)) }

// Handle takes one line from the player and returns all that follows it,
// ending with the next prompt or the final result. It ignores white space around
// the line, and Unicode's format characters and default ignorables anywhere in it.
// It reads full-width characters and the keycaps 0 to 9 as ASCII.
//
// A mistake, or a line over 64 KiB, changes nothing and is not an error. Its
// reply is an "[ERROR] " line that never echoes the input, then the same prompt.
// The errors are [ErrBadGenerator], [ErrGameOver] and [ErrNotStarted].
func (c *Console) Handle(line string) (reply string, err error) {
	b, err := c.appendReply(make([]byte, 0, replyRoom), line)
	return string(b), err
}

// Done reports whether the game is over.
func (c *Console) Done() bool { return c.Game != nil && c.Game.IsOver() }

// Run writes [Console.Start], then answers each line with [Console.Handle]
// until the game is over. It flushes each reply if out has a Flush() error
// method. It may read ahead: see Connections in the package overview.
//
// Lines end in LF, CRLF, CR or the end of input. Run never waits after a CR. If
// its LF comes after Run returns, the next Run skips it only on the same
// [*bufio.Reader], with no Peek in between; otherwise it is an empty line.
// NULs are ignored, as is a UTF-16 byte order mark at the start of a line, so
// ASCII saved as UTF-16 plays.
//
// Run returns any I/O or Handle error, and keeps the game. An early end of input
// wraps [io.ErrUnexpectedEOF]. A line over 64 KiB wraps [bufio.ErrTooLong] and
// leaves the stream in mid-line: close it.
func (c *Console) Run(in io.Reader, out io.Writer) error {
	if c.Game != nil && c.Game.state == "" {
		return ErrNotStarted
	}
	lines := newLineReader(in)
	reply := c.appendStart(make([]byte, 0, replyRoom))
	for {
		if err := send(out, reply); err != nil {
			return fmt.Errorf("writing output: %w", err)
		}
		if c.Done() {
			return nil
		}
		line, err := lines.next()
		if err == io.EOF {
			return fmt.Errorf("input ended before the game was over: %w", io.ErrUnexpectedEOF)
		}
		if err != nil {
			return fmt.Errorf("reading input: %w", err)
		}
		if reply, err = c.appendReply(reply[:0], line); err != nil {
			return err
		}
	}
}

// replyRoom holds the longest reply: the last map and the result of a win.
const replyRoom = 512

// send gets all of a reply to the player, or says why not.
func send(out io.Writer, reply []byte) error {
	n, err := out.Write(reply)
	if err != nil {
		return err
	}
	if n < len(reply) {
		return io.ErrShortWrite
	}
	if out, ok := out.(interface{ Flush() error }); ok {
		return out.Flush()
	}
	return nil
}

func (c *Console) appendStart(b []byte) []byte {
	switch {
	case c.Game == nil:
		b = append(b, c.Language.phrases().greeting...)
	case !c.Game.IsOver():
		b = c.appendProgress(b)
	}
	return c.appendPrompt(b)
}

func (c *Console) appendReply(b []byte, line string) ([]byte, error) {
	started, answer := c.Game != nil, normalize(line)
	switch err := c.play(answer); {
	case err != nil:
		var mistake ArgumentError
		if !errors.As(err, &mistake) {
			return nil, err
		}
		b = fmt.Appendf(b, "[ERROR] %s\n", c.explain(mistake, line, answer))
	case !started:
		b = append(b, '\n')
	case c.Game.state != Quit:
		b = c.appendProgress(b)
	}
	return c.appendPrompt(b), nil
}

// play applies an answer to the pending prompt.
func (c *Console) play(answer string) error {
	if c.Game == nil {
		size, err := ParseSize(answer)
		if err != nil {
			return err
		}
		b, err := c.Maker.MakeBridge(size)
		if err != nil {
			return err
		}
		c.Game, err = NewGame(b)
		return err
	}
	switch c.Game.state {
	case Playing:
		d, err := ParseDirection(answer)
		if err != nil {
			return err
		}
		_, err = c.Game.Move(d)
		return err
	case Fallen:
		command, err := ParseCommand(answer)
		if err != nil {
			return err
		}
		if command == CommandRetry {
			return c.Game.Retry()
		}
		return c.Game.Quit()
	}
	return refusals[c.Game.state]
}

// appendProgress appends the map, if it has a step, and a blank line.
func (c *Console) appendProgress(b []byte) []byte {
	if r := c.Game.Record(); len(r.Steps) > 0 {
		return append(r.appendMap(b), "\n\n"...)
	}
	return b
}

// appendPrompt appends the pending prompt or the final result.
// Giving fmt the map as a string, not a Record, saves an allocation.
func (c *Console) appendPrompt(b []byte) []byte {
	say := c.Language.phrases()
	if c.Game == nil {
		return append(b, say.askSize...)
	}
	switch c.Game.state {
	case Playing:
		return append(b, say.askMove...)
	case Fallen:
		return append(b, say.askCommand...)
	case Cleared:
		return fmt.Appendf(b, say.result, c.Game.Record().String(), say.won, c.Game.attempts)
	case Quit:
		return fmt.Appendf(b, say.result, c.Game.Record().String(), say.lost, c.Game.attempts)
	}
	return b
}

// explain gives the cause of a refused line, if one fits, and the rule that it
// broke. It needs the line as well as its answer, which hides bad UTF-8.
func (c *Console) explain(mistake ArgumentError, line, answer string) string {
	say := c.Language.phrases()
	var cause string
	switch {
	case len(line) > maxLineLen:
		cause = say.tooLong
	case !utf8.ValidString(line):
		cause = say.notUTF8
	case strings.ContainsFunc(answer, isSpecialKey):
		cause = say.specialKey
	case !strings.ContainsFunc(answer, isVisible):
		cause = say.blank
	case hangulKeys[answer] == mistake:
		cause = say.hangul
	case lowerCaseKeys[answer] == mistake:
		cause = say.lowerCase
	}
	return cause + say.rules[mistake]
}

// isSpecialKey reports whether r is a control character of the kind that arrow
// keys, Backspace and Ctrl-C send.
func isSpecialKey(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) && r != 0 }

func isVisible(r rune) bool { return !unicode.IsControl(r) && !unicode.IsSpace(r) }

// What the right keys type in the wrong mode, and the mistake that results.
var (
	hangulKeys = map[string]ArgumentError{
		"ㅕ": ErrInvalidDirection, "ㅇ": ErrInvalidDirection,
		"ㄱ": ErrInvalidCommand, "ㄲ": ErrInvalidCommand, "ㅂ": ErrInvalidCommand, "ㅃ": ErrInvalidCommand,
	}
	lowerCaseKeys = map[string]ArgumentError{
		"u": ErrInvalidDirection, "d": ErrInvalidDirection,
		"r": ErrInvalidCommand, "q": ErrInvalidCommand,
	}
)
