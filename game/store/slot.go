package store

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// previousSuffix ends the name of the save before the latest.
const previousSuffix = ".previous"

// Slot holds one window's work in progress, such as a draft or a voyage. It can be saved as often as
// wanted, and keeps the save before the latest too.
//
// It never replaces what another window has written: it moves on to a file of its own, as from
// "draft.json" to "draft.2.json". [Slot.Other] finds such files.
type Slot struct {
	store Store
	base  string

	// These belong to the background work while there is any.
	name string
	seen []byte // what the file held when this slot last read or wrote it
}

// Slot opens the slot name: of its files, the one saved last. Read it to carry on with that one;
// a write without a read begins a file of its own.
func (s Store) Slot(name string) *Slot {
	slots := s.Slots(name)
	if len(slots) == 0 {
		return &Slot{store: s, base: name, name: name}
	}
	return slots[0]
}

// Slots opens each of the files of the slot name, newest first.
func (s Store) Slots(name string) (slots []*Slot) {
	s.queue.await(name)
	all := Slot{store: s, base: name}
	for _, file := range all.files() {
		slots = append(slots, all.sibling(file))
	}
	return slots
}

// files describes the files of all windows, newest first.
func (s *Slot) files() []Entry {
	extension := path.Ext(s.base)
	stem := strings.TrimSuffix(path.Base(s.base), extension)
	files := slices.DeleteFunc(s.store.Direct().Entries(path.Dir(s.base), extension), func(file Entry) bool {
		rest, related := strings.CutPrefix(strings.TrimSuffix(file.Name, extension), stem)
		_, notNumbered := strconv.Atoi(strings.TrimPrefix(rest, "."))
		return !related || rest != "" && (rest[0] != '.' || notNumbered != nil)
	})
	slices.SortStableFunc(files, func(a, b Entry) int { return b.Changed.Compare(a.Changed) })
	return files
}

func (s *Slot) sibling(file Entry) *Slot {
	return &Slot{store: s.store, base: s.base, name: path.Join(path.Dir(s.base), file.Name)}
}

// Path returns where the slot's file is.
func (s *Slot) Path() string {
	s.store.queue.await(s.base)
	return s.store.path(s.name)
}

// Read returns the latest save, or nil if there is none.
func (s *Slot) Read() ([]byte, error) {
	data, err := Large.ReadFile(s.Path())
	s.seen = data
	if isMissing(err) {
		return nil, nil
	}
	return data, err
}

// SetAside is [Store.SetAside] for a latest save that cannot be used. The previous one stays.
func (s *Slot) SetAside(cause error) error {
	s.store.queue.await(s.base)
	s.seen = nil
	return s.store.SetAside(s.name, cause)
}

// Write saves data, which must not be changed afterwards.
func (s *Slot) Write(data []byte) error {
	return s.change(func(direct Store) error {
		for n, extension := 2, path.Ext(s.base); s.takenOver(); n++ {
			s.name, s.seen = fmt.Sprintf("%s.%d%s", strings.TrimSuffix(s.base, extension), n, extension), nil
		}
		var err error
		if s.seen != nil && !bytes.Equal(s.seen, data) {
			err = direct.Write(s.name+previousSuffix, s.seen)
		}
		if err == nil {
			err = direct.Write(s.name, data)
		}
		if err == nil {
			s.seen = data
		}
		return err
	})
}

// Clear deletes this window's saves.
func (s *Slot) Clear() error {
	return s.change(func(direct Store) error {
		if s.takenOver() {
			return nil
		}
		err := direct.Remove(s.name + previousSuffix)
		if err == nil {
			err = direct.Remove(s.name)
		}
		if err == nil {
			s.seen = nil
		}
		return err
	})
}

func (s *Slot) change(work func(direct Store) error) error {
	return s.store.do(&job{name: s.base, whole: true, slot: s, work: func() error {
		return exclusively(s.store.dir, func() error { return work(s.store.Direct()) })
	}})
}

// takenOver reports whether the file holds what this slot has neither read nor written.
func (s *Slot) takenOver() bool {
	now, _ := Large.ReadFile(s.store.path(s.name))
	return Exists(s.store.path(s.name)) && (s.seen == nil || !bytes.Equal(now, s.seen))
}

// Other returns the newest of the files that other windows have made of this slot, or nil.
func (s *Slot) Other() (*Slot, Entry) {
	s.store.queue.await(s.base)
	for _, file := range s.files() {
		if file.Name != path.Base(s.name) {
			return s.sibling(file), file
		}
	}
	return nil, Entry{}
}

// LoadSlot is [Load] for a slot, and reports whether it has read a save. If the latest is damaged,
// tell the player the error, and offer what [LoadPrevious] finds.
func LoadSlot[T any](s *Slot, newest int, into *T) (found bool, err error) {
	data, err := s.Read()
	if data == nil || err != nil {
		return false, err
	}
	err = decode(s.Path(), data, newest, into)
	if err != nil {
		return false, s.SetAside(err)
	}
	return true, nil
}

// LoadPrevious reads the save before the latest, and reports whether there is a usable one.
func LoadPrevious[T any](s *Slot, newest int, into *T) bool {
	file := s.Path() + previousSuffix
	data, err := Large.ReadFile(file)
	return err == nil && decode(file, data, newest, into) == nil
}

// SaveSlot writes value to a slot, as JSON. Value may change as soon as it returns.
func SaveSlot[T any](s *Slot, value T) error {
	data, err := encode(s.base, value)
	if err != nil {
		return err
	}
	return s.Write(data)
}
