package bridge

import (
	"bufio"
	"fmt"
	"io"
)

const maxLineLen = 64 << 10

// A lineReader splits input into lines. A [bufio.Scanner] would not do: it
// reads past the last line asked for, and yields half a line before an error.
type lineReader struct {
	in    *bufio.Reader
	ended bool // a terminal reports the end of input only once
}

func newLineReader(in io.Reader) *lineReader {
	r, ok := in.(*bufio.Reader) // bufio.NewReader would wrap a small one
	if !ok {
		r = bufio.NewReader(in)
	}
	return &lineReader{in: r}
}

// next returns a line without its end, or io.EOF if there are no more.
func (r *lineReader) next() (string, error) {
	line := make([]byte, 0, 16)
	for afterCR := r.afterCR(); !r.ended; afterCR = false {
		b, err := r.in.ReadByte()
		switch {
		case err == io.EOF:
			r.ended = true
		case err != nil:
			return "", err
		case b == '\n' && afterCR:
			// The late half of a CRLF.
		case b == '\n':
			return string(line), nil
		case b == '\r':
			r.skipBufferedLF()
			return string(line), nil
		case len(line) == maxLineLen:
			return "", fmt.Errorf("line is over 64 KiB: %w", bufio.ErrTooLong)
		default:
			line = append(line, b)
		}
	}
	if len(line) == 0 {
		return "", io.EOF
	}
	return string(line), nil
}

// afterCR reports whether the last byte read was a CR. It asks the
// bufio.Reader, which remembers that from one Run to the next.
func (r *lineReader) afterCR() bool {
	if r.in.UnreadByte() != nil {
		return false
	}
	b, _ := r.in.ReadByte() // cannot fail: the byte was just put back
	return b == '\r'
}

// skipBufferedLF consumes an LF if one is next and needs no waiting for.
func (r *lineReader) skipBufferedLF() {
	if r.in.Buffered() == 0 {
		return
	}
	if b, _ := r.in.ReadByte(); b != '\n' {
		r.in.UnreadByte()
	}
}
