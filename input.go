package bridge

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"
)

const maxLineLen = 64 << 10

// A lineReader splits input into lines. A [bufio.Scanner] would not do: it
// reads past the last line asked for, and yields half a line before an error.
// All that a later Run needs in order to resume stays in the bufio.Reader.
type lineReader struct {
	in    *bufio.Reader
	own   bool // in is not the caller's, so no later Run can resume from it
	ended bool // a terminal reports the end of input only once
}

func newLineReader(in io.Reader) lineReader {
	switch in := in.(type) {
	case *bufio.Reader:
		return lineReader{in: in}
	case *bufio.ReadWriter:
		return lineReader{in: in.Reader}
	}
	// No read may shrink below 4 KiB: a datagram or a posted game may get only one.
	return lineReader{in: bufio.NewReader(in), own: true}
}

// next returns a line without its end, or io.EOF if there are no more.
func (r *lineReader) next() (string, error) {
	if r.ended {
		return "", io.EOF
	}
	if err := r.finishCR(true); err != nil {
		return "", err
	}
	line := make([]byte, 0, 16)
	held := 0 // bytes peeked at but left unread, so that an error loses none
	for range maxLineLen + 1 {
		if r.own || held == r.in.Size() { // held bytes take room from the next read
			r.in.Discard(held)
			held = 0
		}
		p, err := r.in.Peek(held + 1)
		switch {
		case err == io.EOF:
			r.in.Discard(held)
			r.ended = true
			if line = trimUTF16Mark(line); len(line) == 0 {
				return "", io.EOF
			}
			return string(line), nil
		case err != nil:
			return "", err
		case p[held] == '\r' || p[held] == '\n':
			r.in.Discard(held)
			r.in.ReadByte() // unlike Discard, it is remembered for finishCR
			return string(trimUTF16Mark(line)), r.finishCR(false)
		case p[held] != 0: // ASCII in UTF-16 has NULs in between
			line = append(line, p[held])
		}
		held++
	}
	r.in.Discard(held)
	return "", fmt.Errorf("line is over 64 KiB: %w", bufio.ErrTooLong)
}

// finishCR consumes the NUL, the LF or both that can follow a CR in one line
// end. Unless wait is set, it takes only what has already arrived.
//
// A last byte of NUL counts as a CR does, because UTF-16 ends a line with CR,
// NUL, LF, and the LF may come late. That NUL always follows a CR: next takes
// any other with Discard, which the bufio.Reader does not remember.
func (r *lineReader) finishCR(wait bool) error {
	// Putting the last byte back is the way to ask a bufio.Reader what it was.
	for (wait || r.in.Buffered() > 0) && r.in.UnreadByte() == nil {
		last, _ := r.in.ReadByte()
		if last != '\r' && last != 0 {
			break
		}
		b, err := r.in.ReadByte()
		if err != nil {
			return err
		}
		if belongs := b == '\n' || b == 0 && last == '\r'; !belongs {
			return r.in.UnreadByte()
		}
	}
	return nil
}

// trimUTF16Mark removes a leading byte order mark of either order.
func trimUTF16Mark(line []byte) []byte {
	if bytes.HasPrefix(line, []byte("\xff\xfe")) || bytes.HasPrefix(line, []byte("\xfe\xff")) {
		return line[2:]
	}
	return line
}

// normalize returns a line as the player sees it: trimmed, without invisible
// characters, and with full-width ones in ASCII. A line over the limit is not
// copied, but gives "", which no prompt accepts.
func normalize(line string) string {
	if len(line) > maxLineLen {
		return ""
	}
	const keycap = '\u20e3' // makes a digit an emoji
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII: // spares the tables below
			return r
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == keycap, unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, line))
}
