package bridge

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Console plays a game in text: lines in, replies out. Use [Console.Run]
// on a stream, or [Console.Start] and [Console.Handle] for one message at a
// time. All of its state is in Game, so a bot needs to store nothing else.
//
// The zero Console plays a random bridge in Korean.
// A Console is not safe for concurrent use.
type Console struct {
	Maker    BridgeMaker // makes the bridge once the player gives a size
	Language Language    // the language of all that it says
	Game     *Game       // nil until a size is given; set it to resume a game
}

// Start returns the text that opens or resumes play, and changes nothing.
// That is the greeting and the size prompt; for a game under way, its map, if
// it has a step, and the pending prompt; for a finished game, the final result.
// For the zero [Game], which cannot be played, it is "".
func (c *Console) Start() string {
	switch {
	case c.Game == nil:
		return c.Language.phrases().greeting + c.next()
	case c.Game.IsOver():
		return c.next()
	}
	return c.mapAndNext()
}

// Handle takes one line from the player and returns all that follows it,
// ending with the next prompt or the final result. It ignores white space and
// byte order marks around the line, and reads full-width ３ or Ｕ as 3 or U.
//
// A player's mistake is not an error. It leaves the game unchanged, and the
// reply is a line that starts with "[ERROR] " and never echoes the input, then
// the same prompt. The error is for what asking again cannot mend:
// [ErrBadGenerator], [ErrGameOver] or [ErrNotStarted].
func (c *Console) Handle(line string) (reply string, err error) {
	started, answer := c.Game != nil, normalize(line)
	if err := c.play(answer); err != nil {
		var mistake ArgumentError
		if !errors.As(err, &mistake) {
			return "", err
		}
		return "[ERROR] " + c.explain(mistake, line, answer) + "\n" + c.next(), nil
	}
	switch {
	case !started:
		return "\n" + c.next(), nil
	case c.Game.state == Quit:
		return c.next(), nil
	}
	return c.mapAndNext(), nil
}

// Done reports whether the game is over.
func (c *Console) Done() bool { return c.Game != nil && c.Game.IsOver() }

// Run writes [Console.Start] to out, then passes each line of in to
// [Console.Handle] and writes the reply, until the game is over. Lines end in
// LF, CRLF or CR. A last line with no end counts if the input ends cleanly,
// and is dropped after any other read error.
//
// Run returns any error from reading, writing or Handle. If the input ends
// before the game does, the error wraps [io.ErrUnexpectedEOF]. A line over
// 64 KiB gives [bufio.ErrTooLong] at once, with the rest of it still in the
// input. After any error the game is in c.Game, and Run can resume it.
//
// Run may read ahead, but given a [*bufio.Reader] it leaves the lines after
// the game unread. It never waits for the byte after a CR, so an LF that comes
// late stays unread too; the next Run on that reader skips it.
func (c *Console) Run(in io.Reader, out io.Writer) error {
	if c.Game != nil && c.Game.state == "" {
		return ErrNotStarted
	}
	lines, w := newLineReader(in), bufio.NewWriter(out)
	for reply := c.Start(); ; {
		w.WriteString(reply) // Flush reports any error, a short write included
		if err := w.Flush(); err != nil {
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
		if reply, err = c.Handle(line); err != nil {
			return err
		}
	}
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

// next returns the pending prompt or the final result.
func (c *Console) next() string {
	say := c.Language.phrases()
	if c.Game == nil {
		return say.askSize
	}
	switch c.Game.state {
	case Playing:
		return say.askMove
	case Fallen:
		return say.askCommand
	case Cleared:
		return fmt.Sprintf(say.result, c.Game.Record(), say.won, c.Game.attempts)
	case Quit:
		return fmt.Sprintf(say.result, c.Game.Record(), say.lost, c.Game.attempts)
	}
	return ""
}

// mapAndNext puts the map, if it has a step, and a blank line before next.
func (c *Console) mapAndNext() string {
	r := c.Game.Record()
	if len(r.Steps) == 0 {
		return c.next()
	}
	return string(r.appendMap(make([]byte, 0, maxMapLen))) + "\n\n" + c.next()
}

// explain gives the likely cause of a refused line and the rule that it broke.
// It needs the line as well as its normalized answer, which hides bad UTF-8.
func (c *Console) explain(mistake ArgumentError, line, answer string) string {
	say := c.Language.phrases()
	wantLetter := c.Game != nil // digits type the same in any case or keyboard mode
	var cause string
	switch {
	case !utf8.ValidString(line) || strings.Contains(line, "\x00"): // ASCII in UTF-16 has NULs
		cause = say.notUTF8
	case answer == "":
		cause = say.blank
	case wantLetter && strings.ContainsFunc(answer, isHangul):
		cause = say.hangul
	case wantLetter && strings.ContainsFunc(answer, unicode.IsLower):
		cause = say.lowerCase
	}
	return cause + say.rules[mistake]
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

// normalize trims a line and turns its full-width characters into ASCII.
func normalize(line string) string {
	return strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, trim(line))
}

// trim removes the white space and byte order marks around s.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}
