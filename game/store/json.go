package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"github.com/allhands/allhands/game/textfile"
)

// Load reads the JSON file name over the defaults in into. T needs a field with the key
// "version". A missing file is no error. A damaged file, or one whose version is above
// newest, is set aside and leaves into as it was: show the error and carry on.
func Load[T any](s Store, name string, newest int, into *T) error {
	data, err := s.Read(name)
	switch {
	case isMissing(err):
		return nil
	case err != nil:
		return err
	}
	err = decode(s.path(name), data, newest, into)
	if err != nil {
		return s.SetAside(name, err)
	}
	return nil
}

func decode[T any](path string, data []byte, newest int, into *T) error {
	text, err := textfile.Decode(path, data)
	if err == nil {
		err = text.CheckVersion(newest)
	}
	if err == nil {
		err = textfile.Unmarshal(text, new(T)) // a failure half way must not touch into
	}
	if err != nil {
		return err
	}
	return textfile.Unmarshal(text, into)
}

// Save writes value as the JSON file name.
func Save[T any](s Store, name string, value T) error { return save(s, name, value, sharedMode) }

func save[T any](s Store, name string, value T, mode fs.FileMode) error {
	data, err := encode(name, value)
	if err != nil {
		return err
	}
	return s.write(name, data, mode)
}

func encode[T any](name string, value T) ([]byte, error) {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", name, err)
	}
	return append(data, '\n'), nil
}

// Update changes the JSON file name as it is at that moment, while no other window can, so that
// what they have added stays. Change gets the zero T if there is no file, and must set the version.
// It may run later, on another goroutine, and again after a failure: give it copies, not live state.
// Only the file's owner can read a new file.
func Update[T any](s Store, name string, newest int, change func(*T)) error {
	return s.Persist(name, func() error {
		return exclusively(s.dir, func() error {
			var value T
			unusable := Load(s.Direct(), name, newest, &value)
			if unusable != nil && Exists(s.path(name)) { // and so was not set aside
				return unusable
			}
			change(&value)
			return cmp.Or(save(s.Direct(), name, value, privateMode), unusable)
		})
	})
}

// WithWord returns a set of words that holds word or not, as asked, and is otherwise the same.
func WithWord(words []string, word string, holds bool) []string {
	words = slices.DeleteFunc(words, func(other string) bool { return other == word })
	if holds {
		return append(words, word)
	}
	return words
}
