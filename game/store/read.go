package store

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// Limit is the most bytes that a file of some format may have. A larger one is refused unread.
type Limit int64

const mebibyte = 1 << 20

// The limits, each many times what people bring.
const (
	// Small is for hulls, courses, tiles, scenarios and rule sets.
	Small Limit = 1 * mebibyte
	// Medium is for rule files and doctrines.
	Medium Limit = 16 * mebibyte
	// Large is for what programs write: recordings, saves, facts and rounds to resolve.
	Large Limit = 64 * mebibyte
)

// ReadFile returns the content of the file at path. An error is a [*FileError].
func (l Limit) ReadFile(path string) ([]byte, error) {
	file, size, err := open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	data, err := l.readAll(file, size)
	return data, readError(path, err)
}

// ReadWithin reads the plain file name in folder. Not even a symbolic link may lead out of the folder.
func (l Limit) ReadWithin(folder, name string) (data []byte, err error) {
	file, size, err := openWithin(folder, name)
	if err == nil {
		data, err = l.readAll(file, size)
	}
	return data, readError(filepath.Join(folder, name), err)
}

func (l Limit) readAll(file io.ReadCloser, size int64) ([]byte, error) {
	defer file.Close() //nolint:errcheck // only read
	err := l.Check(size)
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	read, err := data.ReadFrom(io.LimitReader(file, int64(l)+1)) // a pipe tells no size
	err = cmp.Or(l.Check(read), err)
	if err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// Check refuses a size in bytes that is above the limit.
func (l Limit) Check(size int64) error {
	if size > int64(l) {
		return lang.P("file.too-large", "limit", lang.N(int(l/mebibyte)))
	}
	return nil
}

// ReadText reads the file at path as [textfile.Decode] does.
func (l Limit) ReadText(path string) (*textfile.Text, error) {
	data, err := l.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return textfile.Decode(path, data)
}

// ReadFirstLine returns the file's first line, or as much of it as the limit allows.
func (l Limit) ReadFirstLine(path string) ([]byte, error) {
	file, _, err := open(path)
	if err != nil {
		return nil, readError(path, err)
	}
	defer file.Close() //nolint:errcheck // only read
	line, err := bufio.NewReader(io.LimitReader(file, int64(l))).ReadBytes('\n')
	if errors.Is(err, io.EOF) {
		return line, nil
	}
	return line, readError(path, err)
}

// Entry describes a file or a folder.
type Entry struct {
	Name     string
	IsFolder bool
	// Size is the room that it takes, in bytes.
	Size    int64
	Changed time.Time
}

// Stat describes what is at path, or what a link there leads to. An error is a [*FileError].
func Stat(path string) (Entry, error) {
	entry, err := stat(path)
	return entry, readError(path, err)
}

// Exists reports whether there is a file or a folder at path.
func Exists(path string) bool {
	_, err := stat(path)
	return err == nil
}

// ReadFolder lists what is not hidden in the folder at path, sorted by name. An error is a [*FileError].
func ReadFolder(path string) ([]Entry, error) {
	entries, err := readFolder(path)
	return entries, readError(path, err)
}
