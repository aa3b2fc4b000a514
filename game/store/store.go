package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/allhands/allhands/game/lang"
)

// Store is the folder for settings and saves. Names in it use forward slashes, and
// each mode keeps to a folder of its own, as in "rover/progress.json".
type Store struct {
	dir   string
	queue *queue // nil unless it writes in the background
}

// At returns the store in dir. The folder is made on the first write.
func At(dir string) Store { return Store{dir: dir} }

// Home returns the player's store.
func Home() Store { return At(homeFolder()) }

// Path returns where name is on disk, once what is being written to it has arrived.
func (s Store) Path(name string) string {
	if filepath.Ext(name) != "" { // a folder can be looked into at any time
		s.queue.await(name)
	}
	return s.path(name)
}

func (s Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// Read returns the content of name, as it is once all writes so far are made.
func (s Store) Read(name string) ([]byte, error) {
	content := s.queue.unwritten(name)
	if content != nil {
		return content, nil
	}
	s.queue.await(name)
	return Large.ReadFile(s.path(name))
}

// Write saves data as name, and makes the folders that it needs. Do not change data afterwards.
func (s Store) Write(name string, data []byte) error { return s.write(name, data, sharedMode) }

func (s Store) write(name string, data []byte, mode fs.FileMode) error {
	return s.do(&job{name: name, whole: true, content: data, work: func() error {
		path := s.path(name)
		err := makeFolder(filepath.Dir(path))
		if err == nil {
			err = replace(path, data, mode)
		}
		return writeError(path, err)
	}})
}

// Remove deletes name. It is no error if name does not exist.
func (s Store) Remove(name string) error {
	return s.do(&job{name: name, whole: true, work: func() error {
		if !Exists(s.path(name)) {
			return nil
		}
		return writeError(s.path(name), remove(s.path(name)))
	}})
}

// Rename gives a file another name, unless that is taken. It does so at once.
func (s Store) Rename(from, to string) error {
	s.queue.await(from)
	if Exists(s.path(to)) && !SameFile(s.path(from), s.path(to)) {
		return writeError(s.path(to), fs.ErrExist)
	}
	if from == to {
		return nil
	}
	return writeError(s.path(to), rename(s.path(from), s.path(to)))
}

// Entries describes the files in folder that end in suffix, in any letter case. They are sorted by name.
func (s Store) Entries(folder, suffix string) (files []Entry) {
	s.queue.await(folder + "/")
	entries, _ := readFolder(s.path(folder)) // a folder that is not there holds nothing
	for _, entry := range entries {
		if !entry.IsFolder && strings.HasSuffix(strings.ToLower(entry.Name), suffix) {
			files = append(files, entry)
		}
	}
	return files
}

// List returns the names of [Store.Entries], folder included.
func (s Store) List(folder, suffix string) (names []string) {
	for _, entry := range s.Entries(folder, suffix) {
		names = append(names, folder+"/"+entry.Name)
	}
	return names
}

// SetAside renames a file that cannot be used, so that the next save does not overwrite
// it. It returns an error for the player that gives the cause and the new name.
func (s Store) SetAside(name string, cause error) error {
	aside := s.freeName(name + ".damaged")
	if s.Rename(name, aside) != nil {
		return cause
	}
	return lang.P("file.set-aside", "name", filepath.Base(aside)).With("cause", lang.Of(cause))
}

// freeName returns name, or if that is taken name-2, name-3 and so on.
func (s Store) freeName(name string) string {
	free := name
	for n := 2; Exists(s.path(free)); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	return free
}

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
