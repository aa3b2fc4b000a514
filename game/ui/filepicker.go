package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/store"
)

// FilePicker is a dialog that asks for a file to open or to save. The zero value is closed.
type FilePicker struct {
	showing, saving bool
	folder          string
	extensions      []string
	entries         []fileEntry
	name            Field
	wantsFocus      bool
	scroll          Scroll
	trouble         error
	replacing       string      // the file that the player has been warned about
	seen            store.Stamp // what it held then
}

type fileEntry struct {
	name     string
	isFolder bool
}

// Open shows the dialog in folder, listing the files with one of the extensions, such as ".json".
func (p *FilePicker) Open(folder string, extensions ...string) {
	*p = FilePicker{showing: true, extensions: extensions, wantsFocus: true}
	_ = store.MakeFolder(folder) // if this fails, listing it says why
	p.enter(folder)
}

// Save shows the dialog with path suggested. A name without an extension gets that of path.
func (p *FilePicker) Save(path string) {
	p.Open(filepath.Dir(path), filepath.Ext(path))
	p.saving, p.name.Text = true, filepath.Base(path)
}

// Seen returns the stamp of the file that the player has agreed to replace, or an empty one for a new file.
func (p *FilePicker) Seen() store.Stamp { return p.seen }

// Showing reports whether the dialog is up.
func (p *FilePicker) Showing() bool { return p.showing }

// Draw draws the dialog if it is up, and returns the path once the player has picked one.
func (p *FilePicker) Draw(u *UI) (path string, picked bool) {
	if !p.showing {
		return "", false
	}
	title := u.T("ui.open")
	if p.saving {
		title = u.T("ui.save")
	}
	escaped := false
	closed := u.Dialog(title, 620, 520, func(inside art.Rect) {
		escaped = u.Take(KeyEscape) // even from the name, which has the keyboard from the start
		top, bottom := inside.CutTop(ControlHeight), inside.CutBottom(ControlHeight)
		if u.ButtonLeft(&top, Button{Icon: IconUp, Tip: u.T("ui.parent-folder")}) {
			p.enter(filepath.Dir(p.folder))
		}
		if u.Transfer != nil && !p.saving && u.ButtonRight(&top, Button{Label: u.T("ui.upload"), Icon: IconUpload}) {
			u.Transfer.Upload(p.folder, p.extensions)
		}
		u.Label(top, tail(p.folder, top.W), art.Small)
		submit := p.drawEntries(u, inside.Pad(0, Gap))

		button := Button{Label: title, Primary: true, Disabled: strings.TrimSpace(p.name.Text) == ""}
		if p.replacing != "" {
			button.Label, button.Color = u.T("ui.replace"), art.Orange
		}
		submit = u.ButtonRight(&bottom, button) || submit
		p.name.Hint = u.T("ui.file-name")
		if p.wantsFocus {
			p.wantsFocus = false
			p.name.Focus(u)
		}
		changed, entered := p.name.Draw(u, bottom)
		if changed {
			p.trouble, p.replacing = nil, ""
		}
		if (submit || entered) && strings.TrimSpace(p.name.Text) != "" {
			path, picked = p.submit()
		}
		if !p.saving && len(u.Input().Dropped) > 0 {
			path, picked = p.takeDropped(u)
		}
	})
	if picked && u.FileRoot != "" {
		below, err := filepath.Rel(u.FileRoot, path)
		if err != nil || !filepath.IsLocal(below) {
			path, picked, p.trouble = "", false, &store.FileError{Path: path, Writing: p.saving, Err: os.ErrPermission}
		}
	}
	p.showing = !closed && !escaped && !picked
	return path, picked
}

// takeDropped picks the first dropped file of a fitting kind. The others may be its parts, as tiles are.
func (p *FilePicker) takeDropped(u *UI) (path string, picked bool) {
	dropped := u.input.Dropped
	u.input.Dropped = nil
	return dropped[max(slices.IndexFunc(dropped, p.fits), 0)], true
}

func (p *FilePicker) fits(name string) bool {
	return len(p.extensions) == 0 || slices.Contains(p.extensions, strings.ToLower(filepath.Ext(name)))
}

// drawEntries reports whether a file was double-clicked.
func (p *FilePicker) drawEntries(u *UI, r art.Rect) (submit bool) {
	note := ""
	if p.trouble != nil {
		note = u.Explain(p.trouble)
	} else if p.replacing != "" {
		note = u.T("ui.replace-warning", "name", filepath.Base(p.replacing))
	}
	if note != "" {
		u.Paragraph(r.CutBottom(art.Small.Height(note, r.W)+4).Pad(0, 4), note, art.Small.In(art.Orange))
	}
	u.Box(r, controlRadius, Sunken, art.Edge)
	if len(p.entries) == 0 {
		u.Label(r, u.T("ui.no-files"), art.Small.Centred())
	}
	entries := p.entries // entering a folder replaces them
	p.scroll.List(u, r.Inset(5), len(entries), 28, func(i int, row art.Rect) {
		entry, icon := entries[i], IconFile
		if !entry.isFolder {
			u.DownloadButton(&row, filepath.Join(p.folder, entry.name))
		}
		touch := u.Tile(row, Button{Flat: true, Selected: entry.name == p.name.Text})
		if entry.isFolder {
			icon = IconFolder
		}
		u.Sprite(icon, art.Around(row.CutLeft(32).Centre(), iconSize, iconSize), art.Quiet)
		u.Label(row, entry.name, art.Body)
		if touch.Clicked && entry.isFolder {
			p.enter(filepath.Join(p.folder, entry.name))
		} else if touch.Clicked {
			submit = entry.name == p.name.Text && touch.Presses != 1
			p.name.Text, p.trouble, p.replacing = entry.name, nil, ""
		}
	})
	return submit
}

func (p *FilePicker) submit() (path string, picked bool) {
	path = strings.Trim(p.name.Text, ` "`)
	rest, inHome := strings.CutPrefix(path, "~/")
	if inHome {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(p.folder, path)
	}
	if p.saving {
		path = filepath.Join(filepath.Dir(path), store.NoDevice(filepath.Base(path)))
	}
	info, err := store.Stat(path)
	if err == nil && info.IsFolder {
		p.enter(path)
		p.name.Text = ""
		return "", false
	}
	if filepath.Ext(path) == "" && len(p.extensions) > 0 && (p.saving || err != nil) {
		path += p.extensions[0]
		_, err = store.Stat(path)
	}
	switch {
	case !p.saving && err != nil:
		p.trouble = err
	case p.saving && err == nil && p.replacing != path:
		p.replacing, p.seen = path, store.StampAt(path)
	case p.replacing != path:
		p.seen = ""
		return path, true
	default:
		return path, true
	}
	return "", false
}

func (p *FilePicker) enter(folder string) {
	absolute, err := filepath.Abs(folder)
	if err == nil {
		folder = absolute
	}
	p.folder, p.entries, p.scroll.Offset, p.replacing = folder, nil, 0, ""
	var found []store.Entry
	found, p.trouble = store.ReadFolder(folder)
	var files []fileEntry
	for _, entry := range found {
		if entry.IsFolder {
			p.entries = append(p.entries, fileEntry{entry.Name, true})
		} else if p.fits(entry.Name) {
			files = append(files, fileEntry{entry.Name, false})
		}
	}
	slices.SortFunc(files, func(a, b fileEntry) int {
		return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name))
	})
	p.entries = append(p.entries, files...)
}

// tail shortens a path from the front until it fits.
func tail(path string, width float64) string {
	for letters := []rune(path); len(letters) > 1 && art.Small.Width(path) > width; letters = letters[1:] {
		path = "…" + string(letters[1:])
	}
	return path
}
