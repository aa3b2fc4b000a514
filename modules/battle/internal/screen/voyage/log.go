package voyage

import (
	"math"
	"strconv"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/ship"
)

// logView is the log: a dialog on the way, and part of the page at the end.
type logView struct {
	open   bool
	scroll ui.Scroll
}

func (s *screen) drawLogDialog(u *ui.UI) {
	if !s.log.open {
		return
	}
	var then func()
	title := u.T("voyage.log") + " · " + s.termsLine(u)
	s.log.open = !u.Dialog(title, 760, 720, func(r art.Rect) { then = s.drawLog(u, r) })
	if then != nil {
		then()
	}
}

// termsLine has what another player needs for the same voyage.
func (s *screen) termsLine(u *ui.UI) string {
	seed := strconv.FormatUint(s.book.Voyage.Seed, 10)
	class := u.Say(narration.Class(ship.Class(s.v.Start)))
	return u.T("voyage.terms", "class", class, "level", u.T("voyage.level."+s.v.Level.String()), "seed", seed)
}

func (s *screen) drawLog(u *ui.UI, r art.Rect) (then func()) {
	s.log.scroll.Draw(u, r, func(page art.Rect) float64 {
		for i := range s.v.Log {
			if e := &s.v.Log[i]; drawEntry(u, &page, e) {
				then = func() { s.watch(e.Battle, 0) }
			}
		}
		return page.Y
	})
	return then
}

// drawEntry cuts an entry off the top of r, and reports whether the player wants to watch its battle.
func drawEntry(u *ui.UI, r *art.Rect, e *campaign.Entry) (watch bool) {
	if e.Kind == campaign.SectorEntry {
		u.Label(r.CutTop(32), u.Say(e.Title), art.Heading.In(art.Cyan))
		return false
	}
	caption, color := captionOf(u, e)
	body := *r
	// The ring is as full as the hull was, so that the way down shows at a glance.
	dial := art.Around(body.CutLeft(24).Min().Add(pixel.V(9, 12)), 18, 18)
	u.Ring(dial.Centre(), 7, 2.5, art.Edge)
	u.Arc(dial.Centre(), 7, -math.Pi/2, math.Pi*(float64(e.Hull)/50-0.5), 2.5, art.Cyan)
	u.Disc(dial.Centre(), 3, color)
	u.Tooltip(dial, u.T("voyage.hull")+" "+u.Percent(float64(e.Hull)/100))
	if e.Battle > 0 {
		button := ui.Button{Label: u.T("voyage.watch"), Icon: ui.IconPlay}
		box := body.CutRight(button.Width())
		watch = u.Button(box.CutTop(28), button)
		body.CutRight(ui.Gap)
	}
	head := body.CutTop(24)
	head.CutLeft(u.Label(head, u.Say(e.Title), art.Strong) + ui.Gap)
	if e.Kind != campaign.DockEntry && art.Small.Width(caption) <= head.W {
		u.Label(head, caption, art.Small.In(color))
	}
	if told := strings.TrimSpace(u.Say(e.Choice) + " " + u.Say(e.Text)); told != "" {
		u.Flow(&body, told, art.Small.In(art.Ink), 0)
	}
	if len(e.Changes) > 0 {
		body.CutTop(flowChanges(u, u.Translator, body, e.Changes))
	}
	r.CutTop(body.Y - r.Y + ui.Gap)
	return watch
}
