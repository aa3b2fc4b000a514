package store

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/oserror"
)

// FileError says why a file could not be read or written.
type FileError struct {
	Path    string
	Writing bool
	Err     error
}

func readError(path string, err error) error {
	if err == nil {
		return nil
	}
	return &FileError{Path: path, Err: err}
}

func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return &FileError{Path: path, Writing: true, Err: err}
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
	case errors.Is(e.Err, fs.ErrExist):
		return lang.P("file.exists")
	case errors.Is(e.Err, fs.ErrPermission), oserror.ReadOnly.Is(e.Err):
		return lang.P("file.forbidden")
	case oserror.DiskFull.Is(e.Err):
		return lang.P("file.disk-full")
	case oserror.InUse.Is(e.Err):
		return lang.P("file.in-use")
	case errors.Is(e.Err, syscall.EISDIR):
		return lang.P("file.is-folder")
	}
	inner := errors.Unwrap(e.Err) // without the path once more
	if inner != nil {
		return lang.Of(inner)
	}
	return lang.Of(e.Err)
}
