package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// maxFileMiB keeps a wrongly chosen file, such as a film, from filling the memory.
const maxFileMiB = 256

// FileError says why a file could not be read or written.
type FileError struct {
	Path    string
	Writing bool
	Err     error
}

// Error returns the message in English.
func (e *FileError) Error() string { return e.Phrase().Error() }

// Unwrap lets errors.Is find causes such as [fs.ErrNotExist].
func (e *FileError) Unwrap() error { return e.Err }

// Phrase returns the message for translation.
func (e *FileError) Phrase() lang.Phrase {
	key := "file.cannot-read"
	if e.Writing {
		key = "file.cannot-write"
	}
	return lang.P(key, "path", e.Path).With("cause", e.cause())
}

func (e *FileError) cause() lang.Phrase {
	switch {
	case errors.Is(e.Err, fs.ErrNotExist) && e.Writing, errors.Is(e.Err, syscall.ENOTDIR):
		return lang.P("file.no-folder")
	case errors.Is(e.Err, fs.ErrNotExist):
		return lang.P("file.missing")
	case errors.Is(e.Err, fs.ErrPermission), errors.Is(e.Err, syscall.EROFS):
		return lang.P("file.forbidden")
	case errors.Is(e.Err, syscall.ENOSPC):
		return lang.P("file.disk-full")
	case errors.Is(e.Err, syscall.EISDIR):
		return lang.P("file.is-folder")
	}
	return lang.Of(e.Err)
}

// ReadFile returns the content of the file at path. An error is a [*FileError].
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, &FileError{Path: path, Err: err}
	}
	defer file.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(io.LimitReader(file, maxFileMiB<<20+1))
	if err == nil && len(data) > maxFileMiB<<20 {
		err = lang.P("file.too-large", "limit", lang.N(maxFileMiB))
	}
	if err != nil {
		return nil, &FileError{Path: path, Err: err}
	}
	return data, nil
}

// ReadText reads the file at path as [textfile.Decode] does.
func ReadText(path string) (*textfile.Text, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return textfile.Decode(path, data)
}

// WriteFile replaces the file at path in one step: if the game is killed or the disk
// is full, the earlier content stays whole. An error is a [*FileError].
func WriteFile(path string, data []byte) error { return writeFile(path, data, 0o644) }

// WritePrivateFile is [WriteFile] for secrets: only its owner can read a new file.
func WritePrivateFile(path string, data []byte) error { return writeFile(path, data, 0o600) }

func writeFile(path string, data []byte, mode fs.FileMode) error {
	if err := replace(path, data, mode); err != nil {
		return &FileError{Path: path, Writing: true, Err: err}
	}
	return nil
}
