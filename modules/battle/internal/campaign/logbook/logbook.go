// Package logbook keeps a voyage in the store. Every change goes through a [Book], which saves it at once.
package logbook

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

const (
	slotName     = "voyage/voyage.json"
	battleFolder = "voyage/battles"
)

// Book is the player's voyage, if there is one.
type Book struct {
	// Voyage is only for reading.
	Voyage *campaign.Voyage
	// Battle is the one being fought, or nil. Call [Book.PhasePlayed] after each of its phases.
	Battle *timeline.Timeline

	home     store.Store
	slot     *store.Slot
	id       int64
	recorder recording.Recorder
}

// Open returns the book of a store. If the latest save is damaged, that is set aside, the book is empty, and the
// error tells of it.
func Open(home store.Store) (*Book, error) { return OpenSlot(home, home.Slot(slotName)) }

// OpenSlot is [Open] for the voyage of another window.
func OpenSlot(home store.Store, slot *store.Slot) (*Book, error) {
	b := &Book{home: home, slot: slot}
	var latest save
	found, err := store.LoadSlot(slot, saveVersion, &latest)
	if !found {
		return b, err
	}
	err = b.load(&latest)
	if err != nil {
		return b, slot.SetAside(err)
	}
	return b, nil
}

// Slot returns where the book is kept.
func (b *Book) Slot() *store.Slot { return b.slot }

// Previous returns the book as it was one save earlier, or nil if that cannot be read either.
func (b *Book) Previous() *Book {
	var previous save
	earlier := &Book{home: b.home, slot: b.slot}
	if !store.LoadPrevious(b.slot, saveVersion, &previous) || earlier.load(&previous) != nil {
		return nil
	}
	return earlier
}

// Begin replaces the voyage, and deletes the recordings of the old one's battles.
func (b *Book) Begin(v *campaign.Voyage) error {
	old := b.id
	*b = Book{Voyage: v, home: b.home, slot: b.slot, id: max(time.Now().UnixMilli(), old+1)}
	err := b.Save()
	for _, name := range b.home.List(battleFolder, replay.Extension) {
		if err == nil && strings.HasPrefix(name, fmt.Sprintf("%s/%d-", battleFolder, old)) {
			err = b.home.Remove(name)
		}
	}
	return err
}

// Do is [campaign.Voyage.Do]. If that begins a battle, Battle is ready afterwards.
func (b *Book) Do(action campaign.Action) error {
	err := b.Voyage.Do(action)
	if err == nil && b.Voyage.Stage == campaign.Fighting {
		b.Battle, err = timeline.New(scenario.Match{Scenario: b.Voyage.Scenario(), Captain: true})
		b.recorder = recording.Recorder{}
	}
	if err != nil {
		return err
	}
	return b.Save()
}

// Refit is [campaign.Voyage.Refit].
func (b *Book) Refit(design *ship.Design) error {
	err := b.Voyage.Refit(design)
	if err != nil {
		return err
	}
	return b.Save()
}

// PhasePlayed saves the battle so far. One that is over is concluded, and filed for watching again.
func (b *Book) PhasePlayed() error {
	if !b.Battle.Over() {
		return b.Save()
	}
	whole, err := b.recorder.CatchUp(b.Battle)
	b.Voyage.Conclude(campaign.TallyOf(b.Battle.Frames()))
	b.Battle = nil
	if err == nil {
		err = b.home.Write(b.battleFile(b.Voyage.Battles()), whole.Encode())
	}
	return errors.Join(err, b.Save())
}

func (b *Book) battleFile(number int) string {
	return fmt.Sprintf("%s/%d-%02d%s", battleFolder, b.id, number, replay.Extension)
}

// Fought returns one of the voyage's battles, by its number in the log.
func (b *Book) Fought(number int) (*timeline.Timeline, error) {
	data, err := b.home.Read(b.battleFile(number))
	if err != nil {
		return nil, err
	}
	return restore(b.battleFile(number), data)
}
