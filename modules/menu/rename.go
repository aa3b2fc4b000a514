package menu

import (
	"errors"
	"io/fs"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
)

// renamer is the dialog that gives a recording a name.
type renamer struct {
	entry   game.RecentGame
	name    ui.Field
	begun   bool
	trouble error
}

func newRenamer(entry game.RecentGame) *renamer {
	return &renamer{entry: entry, name: ui.Field{Text: entry.Title(), Limit: store.LongestName}}
}

func (r *renamer) draw(u *ui.UI, home store.Store) (done bool) {
	const noteHeight = 36
	closed := u.Dialog(u.T("recent.rename"), 520, ui.DialogChrome+ui.ControlHeight+noteHeight, func(inside art.Rect) {
		done = u.Take(ui.KeyEscape)
		if !r.begun {
			r.begun = true
			r.name.Focus(u)
		}
		row, name := inside.CutTop(ui.ControlHeight), store.SafeName(r.name.Text)
		clicked := u.ButtonRight(&row, ui.Button{Label: u.T("ui.save"), Primary: true, Disabled: name == ""})
		changed, entered := r.name.Draw(u, row)
		name = store.SafeName(r.name.Text)
		switch {
		case (clicked || entered) && name != "":
			r.trouble = r.rename(home, name+replay.Extension)
			done = r.trouble == nil
		case changed:
			r.trouble = nil
		}
		if r.trouble != nil {
			u.Paragraph(inside.Pad(0, 4), u.Explain(r.trouble), art.Small.In(art.Orange))
		}
	})
	return done || closed
}

func (r *renamer) rename(home store.Store, name string) error {
	err := home.Rename(game.RecordingsFolder+"/"+r.entry.Name, game.RecordingsFolder+"/"+name)
	if errors.Is(err, fs.ErrExist) {
		return lang.P("recent.rename.taken")
	}
	return err
}
