package game

import (
	"path/filepath"
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

const (
	mostNotices  = 3
	noticeWidth  = 560
	noticeLength = 4.0  // seconds
	errorLength  = 14.0 // seconds
	noticeFade   = 0.3  // seconds
)

var errorSound = audio.Melody(audio.Reed, 0.12, 0.09, 330, 247)

// notice is a message that floats over every scene for a while.
type notice struct {
	what         lang.Phrase
	isError      bool
	since, until float64
	// file is what a click on it downloads.
	file string
}

// Notify shows a short message, such as where a file was saved.
func (a *App) Notify(what lang.Phrase) {
	a.show(notice{what: what, since: a.ui.Now, until: a.ui.Now + noticeLength})
}

// notifyOfFile is [App.Notify] with, in a browser, an offer to download the file.
func (a *App) notifyOfFile(what lang.Phrase, path string) {
	if a.ui.Transfer == nil {
		a.Notify(what)
		return
	}
	what = lang.P("ui.saved-in-browser", "name", filepath.Base(path))
	a.show(notice{what: what, since: a.ui.Now, until: a.ui.Now + 2*noticeLength, file: path})
}

// Report shows err to the player, unless it is nil. It reports whether there was one.
func (a *App) Report(err error) bool {
	if err != nil {
		a.show(notice{what: lang.Of(err), isError: true, since: a.ui.Now, until: a.ui.Now + errorLength})
		a.Sound.Play(errorSound)
	}
	return err != nil
}

// Problems returns the errors that are being shown, for a window that cannot show them.
func (a *App) Problems() (problems []error) {
	for _, n := range a.notices {
		if n.isError {
			problems = append(problems, n.what)
		}
	}
	return problems
}

func (a *App) show(fresh notice) {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.what.Error() == fresh.what.Error() })
	a.notices = append(a.notices[max(0, len(a.notices)-mostNotices+1):], fresh)
}

// hurryNotices cuts short the errors of a scene that is being left, once there has been time to read them.
func (a *App) hurryNotices() {
	for i, n := range a.notices {
		if a.ui.Now-n.since > noticeLength {
			a.notices[i].until = min(n.until, a.ui.Now+noticeFade)
		}
	}
}

func (a *App) drawNotices(u *ui.UI) {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.until <= u.Now })
	top := float64(ui.BarHeight + ui.Margin)
	for i, n := range a.notices {
		text, icon, color := u.Say(n.what), ui.IconCheck, art.Green
		if n.isError {
			icon, color = ui.IconWarning, art.Orange
		}
		width := min(art.Body.Width(text)+1, noticeWidth, u.Bounds().W-90)
		box := art.R(0, top, width+52, art.Body.Height(text, width)+20)
		if n.isError {
			box.W += 22 // for the cross
		}
		box.X = u.Bounds().Centre().X - box.W/2
		top += box.H + ui.Gap
		if n.isError && u.Area(box).Clicked {
			a.notices[i].until = 0
		}
		if n.file != "" {
			icon = ui.IconDownload
			if u.Area(box).Clicked {
				u.Transfer.Download(n.file)
			}
		}
		u.Save()
		u.Fade((n.until - u.Now) / noticeFade)
		u.Cover(box)
		u.Box(box, 8, ui.Raised, color)
		u.Sprite(icon, art.R(box.X+12, box.Y+11, 16, 16), color)
		if n.isError {
			u.Sprite(ui.IconClose, art.R(box.Right()-25, box.Y+12, 14, 14), art.Quiet)
		}
		u.Paragraph(art.R(box.X+38, box.Y+10, width, box.H), text, art.Body)
		u.Restore()
	}
}
