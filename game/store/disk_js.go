package store

import (
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store/internal/packed"
)

// InBrowser reports whether files live in a browser's storage, where no other program can reach them.
const InBrowser = true

// Files are kept in localStorage, since only that can be written while a tab closes. A key is a file's
// path. Its value is the time of writing in stampDigits digits, and then the content, packed.
// Folders are not stored: each is there as long as it holds a file.
const (
	root        = "/allhands"
	stampDigits = 14
)

func homeFolder() string { return root }

// withStorage turns what the browser throws into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = lang.P("file.browser-forbids")
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = lang.P("file.browser-full")
			}
		default:
			panic(thrown)
		}
	}()
	// Only a call hands an exception to Go, and merely looking at localStorage can throw.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return lang.P("file.browser-forbids")
	}
	use(storage)
	return nil
}

// item returns a file's value as a JavaScript String object, which can be measured without copying it.
func item(path string) (js.Value, error) {
	value := js.Null()
	_ = withStorage(func(storage js.Value) { value = storage.Call("getItem", filepath.Clean(path)) })
	if value.IsNull() { // storage that is forbidden holds nothing, and says so on the first write
		return value, fs.ErrNotExist
	}
	return js.Global().Get("Object").Invoke(value), nil
}

func open(path string) (io.ReadCloser, int64, error) {
	value, err := item(path)
	if err != nil {
		return nil, 0, err
	}
	return flate.NewReader(packed.NewReader(value.Call("slice", stampDigits).String())), 0, nil
}

func openWithin(folder, name string) (io.ReadCloser, int64, error) {
	if !filepath.IsLocal(name) {
		return nil, 0, fs.ErrPermission
	}
	return open(filepath.Join(folder, name))
}

func stat(path string) (Entry, error) {
	entry := Entry{Name: filepath.Base(path)}
	value, err := item(path)
	if err != nil {
		entry.IsFolder = len(pathsBelow(path)) > 0
		if entry.IsFolder {
			return entry, nil
		}
		return Entry{}, err
	}
	var milliseconds int64
	_, _ = fmt.Sscanf(value.Call("slice", 0, stampDigits).String(), "%d", &milliseconds)
	entry.Size, entry.Changed = 2*int64(value.Length()), time.UnixMilli(milliseconds)
	return entry, nil
}

// pathsBelow returns the paths of all files below a folder, relative to it.
func pathsBelow(folder string) (paths []string) {
	prefix := strings.TrimSuffix(filepath.Clean(folder), "/") + "/"
	_ = withStorage(func(storage js.Value) { // see item
		keys := js.Global().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			rest, below := strings.CutPrefix(keys.Index(i).String(), prefix)
			if below {
				paths = append(paths, rest)
			}
		}
	})
	return paths
}

func readFolder(path string) (entries []Entry, err error) {
	names := pathsBelow(path)
	for i := range names {
		names[i], _, _ = strings.Cut(names[i], "/")
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		entry, err := stat(filepath.Join(path, name))
		if err == nil {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

func makeFolder(string) error { return nil }

func remove(path string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", filepath.Clean(path)) })
}

func rename(from, to string) error {
	value, err := item(from)
	if err == nil {
		err = withStorage(func(storage js.Value) { storage.Call("setItem", filepath.Clean(to), value) })
	}
	if err != nil {
		return err
	}
	return remove(from)
}

// CheckWritable finds out before any work that [WriteFile] would refuse path.
func CheckWritable(path string) error { return writeError(path, withStorage(func(js.Value) {})) }

// SameFile reports whether two paths lead to one file, which need not exist yet.
func SameFile(a, b string) bool { return filepath.Clean(a) == filepath.Clean(b) }

func replace(path string, data []byte, _ fs.FileMode) error {
	var text packed.Writer
	deflater, _ := flate.NewWriter(&text, 3) // fails only on an unknown level
	_, err := deflater.Write(data)
	err = errors.Join(err, deflater.Close())
	if err != nil {
		return err
	}
	value := fmt.Sprintf("%0*d%s", stampDigits, time.Now().UnixMilli(), text.Finish())
	return withStorage(func(storage js.Value) { storage.Call("setItem", filepath.Clean(path), value) })
}

// exclusively needs no lock: the work ends before the browser turns to anything else.
func exclusively(_ string, work func() error) error { return work() }
