// Package document ties a text under edit to where it came from, so that no work is ever lost.
//
// Every document with unsaved edits has a draft of its own in the store, which
// comes back when it is opened again. So opening another needs no question.
package document

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/textedit"
	"github.com/allhands/allhands/game/textfile"
)

const draftVersion = 1

// Origin is a file, or else a text that is built into the game.
type Origin struct {
	Path    string `json:"path,omitempty"`
	BuiltIn string `json:"built_in,omitempty"`
}

// Name is what the player calls it.
func (o Origin) Name() string {
	if o.Path != "" {
		return filepath.Base(o.Path)
	}
	return o.BuiltIn
}

type draft struct {
	Version int `json:"version"`
	Origin
	// Base is the text that the edits began from.
	Base string `json:"base"`
	Text string `json:"text"`
}

// Drafts is a folder of a store.
type Drafts struct {
	Store  store.Store
	Folder string
}

// NameFor returns where in the store the draft of a document is kept.
func (d Drafts) NameFor(o Origin) string {
	sum := sha256.Sum256([]byte(o.Path + "\x00" + o.BuiltIn))
	return fmt.Sprintf("%s/%x.json", d.Folder, sum[:8])
}

// Document is a text under edit.
type Document struct {
	textedit.Buffer
	Origin
	// Rival is what the file now holds, if that cannot be joined with the edits. Settle it with [Document.Settle].
	Rival *string

	drafts  Drafts
	slot    *store.Slot
	base    string      // the origin's text, as last read or saved
	drafted string      // what the draft holds, or base if there is none
	seen    store.Entry // the file, as last looked at
	stamp   store.Stamp // the file, as last read or saved
	sent    *string     // the text that is being saved
}

// BuiltIn opens a text of the game's. An error concerns its draft: the document is usable all the same.
func (d Drafts) BuiltIn(text *textfile.Text) (*Document, error) {
	doc, err := d.restore(Origin{BuiltIn: text.Name}, text.Content)
	doc.base = text.Content
	return doc, err
}

// File opens a file. The document is nil if there is neither the file nor a draft of it.
func (d Drafts) File(path string) (*Document, error) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		path = absolute
	}
	stamp := store.StampAt(path)
	text, readErr := store.Medium.ReadText(path)
	if readErr != nil {
		text = textfile.New(path, "")
	}
	doc, err := d.restore(Origin{Path: path}, text.Content)
	switch {
	case readErr != nil && !doc.Unsaved():
		return nil, readErr
	case readErr != nil:
		return doc, readErr
	}
	doc.stamp = stamp
	doc.takeIn(text.Content)
	return doc, err
}

func (d Drafts) restore(origin Origin, text string) (*Document, error) {
	doc := &Document{Origin: origin, drafts: d, base: text}
	return doc, doc.Resume(d.Store.Slot(d.NameFor(origin)))
}

// Slot is where the draft is kept.
func (d *Document) Slot() *store.Slot { return d.slot }

// Resume goes on with the draft in a slot, such as the one that another window has left.
func (d *Document) Resume(slot *store.Slot) error {
	kept := draft{Base: d.base, Text: d.base}
	_, err := store.LoadSlot(slot, draftVersion, &kept)
	d.Buffer, d.slot, d.base, d.drafted = textedit.New(kept.Text), slot, kept.Base, kept.Text
	d.seen, d.Rival = store.Entry{}, nil
	return err
}

// Unsaved reports whether the text differs from its origin's.
func (d *Document) Unsaved() bool { return d.Text() != d.base }

// Revert goes back to the origin's text, as an edit that can be undone.
func (d *Document) Revert() { d.Become(d.base) }

// Keep brings the draft up to date.
func (d *Document) Keep() error {
	if d.Text() == d.drafted {
		return nil
	}
	d.drafted = d.Text() // after a failure, the store tries again by itself
	return d.writeDraft()
}

func (d *Document) writeDraft() error {
	if !d.Unsaved() {
		return d.slot.Clear()
	}
	return store.SaveSlot(d.slot, draft{draftVersion, d.Origin, d.base, d.Text()})
}

// Stamp is that of the file, as far as the player has seen it.
func (d *Document) Stamp() store.Stamp { return d.stamp }

// BeginSaving returns the text to write to path, and what to call once that is done. Path then
// becomes the origin. Editing may go on in between.
func (d *Document) BeginSaving(path string) (data []byte, saved func(store.Stamp) error) {
	text := d.Text()
	d.sent = &text
	return []byte(text), func(stamp store.Stamp) (err error) {
		if path != d.Path {
			err = d.slot.Clear()
			d.Origin = Origin{Path: path}
			d.slot = d.drafts.Store.Slot(d.drafts.NameFor(d.Origin))
		}
		d.base, d.stamp, d.drafted, d.Rival, d.sent = text, stamp, d.Text(), nil, nil
		return errors.Join(err, d.writeDraft())
	}
}

// Refresh takes in what another program has written to the file, and reports whether the text changed by it.
func (d *Document) Refresh() (changed bool, err error) {
	now, _ := store.Stat(d.Path) // a file that is gone may be in the middle of being saved
	if d.Path == "" || now.Name == "" || now == d.seen {
		return false, nil
	}
	d.seen = now
	stamp := store.StampAt(d.Path)
	text, err := store.Medium.ReadText(d.Path)
	if err != nil || d.sent != nil && *d.sent == text.Content {
		return false, err
	}
	d.stamp = stamp
	before := d.Text()
	d.takeIn(text.Content)
	return d.Text() != before, nil
}

func (d *Document) takeIn(theirs string) {
	d.Rival = nil
	if theirs == d.base {
		return
	}
	merged, ok := textedit.Merge(d.base, d.Text(), theirs)
	if ok {
		d.Become(merged)
		d.base = theirs
	} else {
		d.Rival = &theirs
	}
}

// Settle keeps the edits or takes the Rival, which can be undone.
func (d *Document) Settle(takeRival bool) error {
	d.base, d.Rival = *d.Rival, nil
	if takeRival {
		d.Revert()
	}
	d.drafted = d.Text()
	return d.writeDraft()
}
