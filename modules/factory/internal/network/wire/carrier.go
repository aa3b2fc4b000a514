package wire

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/coder/websocket"
)

// carrier is how messages travel over a socket.
type carrier interface {
	// read returns the next message, or [ErrTooLarge].
	read(ctx context.Context) ([]byte, error)
	write(ctx context.Context, messages [][]byte) error
}

// plain sends each message as a WebSocket's text.
type plain struct {
	socket *websocket.Conn
	limit  int
}

func (p plain) read(ctx context.Context) ([]byte, error) {
	_, reader, err := p.socket.Reader(ctx)
	if err != nil {
		return nil, err
	}
	message, err := io.ReadAll(io.LimitReader(reader, int64(p.limit)+1))
	if len(message) > p.limit {
		return nil, ErrTooLarge
	}
	return message, err
}

func (p plain) write(ctx context.Context, messages [][]byte) error {
	for _, message := range messages {
		if err := p.socket.Write(ctx, websocket.MessageText, message); err != nil {
			return err
		}
	}
	return nil
}

// padding is the size to which sealed writes are rounded up. The exact length
// would tell how long a name is, or how many low cards a hand has.
const padding = 256

// sealed sends each message as a line inside TLS, whose records are the WebSocket's binary messages.
type sealed struct {
	stream *tls.Conn
	lines  *bufio.Scanner
}

func newSealed(stream *tls.Conn, limit int) sealed {
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, limit+1)
	return sealed{stream, lines}
}

func (s sealed) read(context.Context) ([]byte, error) {
	switch {
	case s.lines.Scan() && s.lines.Err() == nil: // with an error, the line was cut short
		return bytes.Clone(bytes.TrimSpace(s.lines.Bytes())), nil
	case errors.Is(s.lines.Err(), bufio.ErrTooLong):
		return nil, ErrTooLarge
	}
	return nil, cmp.Or(s.lines.Err(), io.EOF)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s sealed) write(_ context.Context, messages [][]byte) error {
	text := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(text)
	text.Reset()
	for _, message := range messages {
		text.Write(message)
		text.WriteByte('\n')
	}
	text.WriteString(strings.Repeat(" ", padding-1-text.Len()%padding) + "\n")
	_, err := s.stream.Write(text.Bytes())
	return err
}
