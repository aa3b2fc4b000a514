// Package store keeps settings and saves in the player's folder, and reads and writes
// other files with errors that a player can act on. No write can damage an earlier save.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/textfile"
)

// Store is the folder for settings and saves. Names in it use forward slashes, and
// each mode keeps to a folder of its own, as in "rover/progress.json".
type Store struct {
	dir string
}

// At returns the store in dir. The folder is made on the first write.
func At(dir string) Store { return Store{dir} }

// Home returns the player's store: ALLHANDS_HOME, or else "allhands" in the user's
// configuration folder, or else ".allhands" here.
func Home() Store {
	if dir := os.Getenv("ALLHANDS_HOME"); dir != "" {
		return At(dir)
	}
	if dir, err := os.UserConfigDir(); err == nil {
		return At(filepath.Join(dir, "allhands"))
	}
	return At(".allhands")
}

// Path returns where name is on disk.
func (s Store) Path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// Write saves data as name, and makes the folders that it needs.
func (s Store) Write(name string, data []byte) error { return s.write(name, data, WriteFile) }

// fileWriter is [WriteFile] or [WritePrivateFile].
type fileWriter func(path string, data []byte) error

func (s Store) write(name string, data []byte, writer fileWriter) error {
	path := s.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return &FileError{Path: path, Writing: true, Err: err}
	}
	return writer(path, data)
}

// Remove deletes name. It is no error if name does not exist.
func (s Store) Remove(name string) error {
	if err := os.Remove(s.Path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return &FileError{Path: s.Path(name), Writing: true, Err: err}
	}
	return nil
}

// List returns the sorted names, folder included, of the files in folder that end in suffix.
func (s Store) List(folder, suffix string) []string {
	entries, _ := os.ReadDir(s.Path(folder)) // a folder that is not there holds nothing
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && strings.HasSuffix(name, suffix) {
			names = append(names, folder+"/"+name)
		}
	}
	return names
}

// SetAside renames a file that cannot be used, so that the next save does not overwrite
// it. It returns an error for the player that gives the cause and the new name.
func (s Store) SetAside(name string, cause error) error {
	path := s.Path(name)
	aside := path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	if os.Rename(path, aside) != nil {
		return cause
	}
	return lang.P("file.set-aside", "name", filepath.Base(aside)).With("cause", lang.Of(cause))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Load reads the JSON file name over the defaults in into. T needs a field with the key
// "version". A missing file is no error. A damaged file, or one whose version is above
// newest, is set aside and leaves into as it was: show the error and carry on.
func Load[T any](s Store, name string, newest int, into *T) error {
	data, err := ReadFile(s.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	text, err := textfile.Decode(s.Path(name), data)
	if err == nil {
		err = text.CheckVersion(newest)
	}
	if err == nil {
		err = textfile.Unmarshal(text, new(T)) // a failure half way must not touch into
	}
	if err != nil {
		return s.SetAside(name, err)
	}
	return textfile.Unmarshal(text, into)
}

// Save writes value as the JSON file name.
func Save[T any](s Store, name string, value T) error { return save(s, name, value, WriteFile) }

// SavePrivate is [Save] for secrets: only its owner can read a new file.
func SavePrivate[T any](s Store, name string, value T) error {
	return save(s, name, value, WritePrivateFile)
}

func save[T any](s Store, name string, value T, writer fileWriter) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return fmt.Errorf("encoding %s: %w", name, err)
	}
	return s.write(name, append(data, '\n'), writer)
}
