package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/allhands/allhands/game/lang"
)

const (
	sharedMode  = 0o644
	privateMode = 0o600
)

// WriteFile replaces the file at path in one step: if the game is killed or the disk
// is full, the earlier content stays whole. A read-only file is refused. An error is a [*FileError].
func WriteFile(path string, data []byte) error {
	return writeError(path, replace(path, data, sharedMode))
}

// WritePrivateFile is [WriteFile] for secrets: only its owner can read a new file.
func WritePrivateFile(path string, data []byte) error {
	return writeError(path, replace(path, data, privateMode))
}

// MakeFolder makes the folder at path, and those above it.
func MakeFolder(path string) error { return writeError(path, makeFolder(path)) }

// Stamp stands for a file's content at one time. It is empty where there is no file.
type Stamp string

// StampFor returns the stamp of a file that holds data.
func StampFor(data []byte) Stamp { return Stamp(fmt.Sprintf("%x", sha256.Sum256(data))) }

// StampAt returns the stamp of the file at path. Take it before reading the file, so that a change
// in between is noticed too.
func StampAt(path string) Stamp {
	data, err := Large.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ""
	case err != nil:
		return "unreadable"
	}
	return StampFor(data)
}

// ChangedError is a write that was not made, since the file holds what the player has not seen.
type ChangedError struct {
	Path string
	// Now is the stamp with which the write succeeds, once the player has agreed.
	Now Stamp
}

// Error returns the message in English.
func (e *ChangedError) Error() string { return e.Phrase().Error() }

// Phrase returns the message for translation.
func (e *ChangedError) Phrase() lang.Phrase { return lang.P("file.changed", "path", e.Path) }

// WriteIfStill is [WriteFile], unless that would replace a content other than seen: then the error
// is a [*ChangedError].
func WriteIfStill(path string, data []byte, seen Stamp) error {
	now := StampAt(path)
	if now != "" && now != seen && now != StampFor(data) {
		return &ChangedError{path, now}
	}
	return WriteFile(path, data)
}

// WriteBeside writes data to path or, if another content is there, to a free name such as "wasp-2.json".
// It makes the folder, and returns the path that it took.
func WriteBeside(path string, data []byte) (string, error) {
	_ = makeFolder(filepath.Dir(path)) // the write names the cause
	extension := filepath.Ext(path)
	for n, free := 2, path; ; n++ {
		err := WriteIfStill(free, data, "")
		_, taken := errors.AsType[*ChangedError](err)
		if !taken {
			return free, err
		}
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}
