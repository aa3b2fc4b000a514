// Package document ties a text under edit to where it came from, so that no work is ever lost.
//
// Every document with unsaved edits has a draft of its own in the store, which
// comes back when it is opened again. So opening another needs no question.
package document

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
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

func (d Drafts) nameFor(o Origin) string {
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
	base    string      // the origin's text, as last read or saved
	drafted string      // what the draft holds, or base if there is none
	seen    fs.FileInfo // the file, as last read or saved
}

// BuiltIn opens a text of the game's. An error concerns its draft: the document is usable all the same.
func (d Drafts) BuiltIn(text *textfile.Text) (*Document, error) {
	doc, err := d.restore(Origin{BuiltIn: text.Name}, text.Content)
	doc.base = text.Content
	return doc, err
}

// File opens a file. The document is nil if there is neither the file nor a draft of it.
func (d Drafts) File(path string) (*Document, error) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	text, readErr := store.ReadText(path)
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
	doc.takeIn(text.Content)
	return doc, err
}

func (d Drafts) restore(origin Origin, text string) (*Document, error) {
	kept := draft{Base: text, Text: text}
	err := store.Load(d.Store, d.nameFor(origin), draftVersion, &kept)
	return &Document{Buffer: textedit.New(kept.Text), Origin: origin, drafts: d, base: kept.Base, drafted: kept.Text}, err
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
	d.drafted = d.Text() // after a failure, try again with the next edit
	return d.writeDraft()
}

func (d *Document) writeDraft() error {
	if !d.Unsaved() {
		return d.drafts.Store.Remove(d.drafts.nameFor(d.Origin))
	}
	return store.Save(d.drafts.Store, d.drafts.nameFor(d.Origin), draft{draftVersion, d.Origin, d.base, d.Text()})
}

// SaveAs writes the text to a file, which becomes its origin.
func (d *Document) SaveAs(path string) error {
	if err := store.WriteFile(path, []byte(d.Text())); err != nil {
		return err
	}
	old := d.drafts.nameFor(d.Origin)
	d.Origin, d.base, d.drafted, d.Rival = Origin{Path: path}, d.Text(), d.Text(), nil
	return errors.Join(d.drafts.Store.Remove(old), d.writeDraft())
}

// Refresh takes in what another program has written to the file, and reports whether the text changed by it.
func (d *Document) Refresh() (changed bool, err error) {
	now, _ := os.Stat(d.Path) // a file that is gone may be in the middle of being saved
	if now == nil || (d.seen != nil && os.SameFile(now, d.seen) && now.ModTime().Equal(d.seen.ModTime()) && now.Size() == d.seen.Size()) {
		return false, nil
	}
	d.seen = now
	text, err := store.ReadText(d.Path)
	if err != nil {
		return false, err
	}
	before := d.Text()
	d.takeIn(text.Content)
	return d.Text() != before, nil
}

func (d *Document) takeIn(theirs string) {
	if d.Rival = nil; theirs == d.base {
		return
	}
	if merged, ok := textedit.Merge(d.base, d.Text(), theirs); ok {
		d.Become(merged)
		d.base = theirs
	} else {
		d.Rival = &theirs
	}
}

// Settle keeps the edits or takes the Rival, which can be undone.
func (d *Document) Settle(takeRival bool) error {
	if d.base, d.Rival = *d.Rival, nil; takeRival {
		d.Revert()
	}
	d.drafted = d.Text()
	return d.writeDraft()
}
