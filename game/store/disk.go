//go:build !js

package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/oserror"
)

// InBrowser reports whether files live in a browser's storage, where no other program can reach them.
const InBrowser = false

// homeFolder is ALLHANDS_HOME, or else "allhands" in the user's configuration folder, or else ".allhands" here.
func homeFolder() string {
	dir := os.Getenv("ALLHANDS_HOME")
	if dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ".allhands"
	}
	return filepath.Join(dir, "allhands")
}

func open(path string) (io.ReadCloser, int64, error) { return sized(os.Open(path)) }

func openWithin(folder, name string) (io.ReadCloser, int64, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, 0, err
	}
	defer root.Close() //nolint:errcheck // only read
	info, err := root.Stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return nil, 0, lang.P("file.not-plain") // opening a pipe would wait for good
	}
	return sized(root.Open(name))
}

func sized(file *os.File, err error) (io.ReadCloser, int64, error) {
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, 0, errors.Join(err, file.Close())
	}
	return file, info.Size(), nil
}

func stat(path string) (Entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{}, err
	}
	return Entry{info.Name(), info.IsDir(), info.Size(), info.ModTime()}, nil
}

func readFolder(path string) (entries []Entry, err error) {
	found, err := os.ReadDir(path)
	for _, item := range found {
		entry, err := stat(filepath.Join(path, item.Name()))
		if err == nil && entry.Name[0] != '.' {
			entries = append(entries, entry)
		}
	}
	return entries, err
}

func makeFolder(path string) error { return os.MkdirAll(path, 0o700) }

func remove(path string) error { return oserror.Outwait(func() error { return os.Remove(path) }) }

func rename(from, to string) error {
	return oserror.Outwait(func() error { return os.Rename(from, to) })
}

// CheckWritable finds out before any work that [WriteFile] would refuse path.
func CheckWritable(path string) error {
	target, info := resolve(path)
	if inPlace(info) {
		return nil
	}
	draft, err := draftFor(target, info)
	if err == nil {
		err = errors.Join(draft.Close(), os.Remove(draft.Name()))
	}
	return writeError(path, err)
}

// SameFile reports whether two paths lead to one file, which need not exist yet.
func SameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil || errSecond == nil {
		return os.SameFile(first, second)
	}
	first, _ = os.Stat(filepath.Dir(a))
	second, _ = os.Stat(filepath.Dir(b))
	return filepath.Base(a) == filepath.Base(b) && os.SameFile(first, second)
}

// resolve follows links. Info is nil if there is no file yet.
func resolve(path string) (target string, info fs.FileInfo) {
	info, _ = os.Stat(path)
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path, info
	}
	return target, info
}

// inPlace reports whether a file is a pipe or a device, which must stay what it is.
func inPlace(info fs.FileInfo) bool { return info != nil && !info.IsDir() && !info.Mode().IsRegular() }

// draftFor makes the temporary file that is to take a target's place.
func draftFor(target string, info fs.FileInfo) (*os.File, error) {
	switch {
	case info != nil && info.IsDir():
		return nil, syscall.EISDIR
	case info != nil && info.Mode().Perm()&0o200 == 0:
		return nil, fs.ErrPermission // moving a file over it would get round that
	}
	return os.CreateTemp(filepath.Dir(target), ".saving-*")
}

// replace writes a temporary file and moves it over path. atomic.WriteFile would do,
// but it flattens its errors to text, and the player should hear "the disk is full".
// Mode is for a new file; an old one keeps its own.
func replace(path string, data []byte, mode fs.FileMode) error {
	target, info := resolve(path)
	if inPlace(info) {
		return os.WriteFile(path, data, mode)
	}
	if info != nil {
		mode = info.Mode()
	}
	draft, err := draftFor(target, info)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // gone already unless a step failed
	_, err = draft.Write(data)
	_ = draft.Chmod(mode) // some file systems have no modes
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err != nil {
		return err
	}
	return oserror.Outwait(func() error { return atomic.ReplaceFile(draft.Name(), target) })
}

// exclusively runs work while no other window does so in dir. It runs it all the same
// if the lock cannot be had, since a stopped window must not keep this one from saving.
func exclusively(dir string, work func() error) error {
	patience, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_ = makeFolder(dir) // the work's own write names the cause
	lock := flock.New(filepath.Join(dir, ".lock"))
	_, _ = lock.TryLockContext(patience, 5*time.Millisecond)
	defer lock.Close() //nolint:errcheck // the system frees it in any case
	return work()
}
