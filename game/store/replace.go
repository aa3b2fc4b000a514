package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// replace writes a temporary file and moves it over path. atomic.WriteFile would do,
// but it flattens its errors to text, and the player should hear "the disk is full".
// Mode is for a new file; an old one keeps its own.
func replace(path string, data []byte, mode os.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return os.WriteFile(path, data, mode) // a pipe or a device must stay what it is
		}
		mode = info.Mode()
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // gone already unless a step failed
	_, err = draft.Write(data)
	_ = draft.Chmod(mode) // some file systems have no modes
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(draft.Name(), path)
}
