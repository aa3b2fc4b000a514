package voyage

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
)

func drawCaption(u *ui.UI, r art.Rect, title, text string) {
	r.W = min(r.W, max(art.Strong.Width(title), art.Small.Width(text))+2*ui.Margin+2)
	u.Glass(r)
	r = r.Pad(ui.Margin, 3)
	r.CutTop((r.H - 20 - art.Small.Height(text, r.W)) / 2)
	u.Label(r.CutTop(20), title, art.Strong)
	u.Paragraph(r, text, art.Small.In(art.Ink))
}

// describe says what a stop holds, and what it takes to go there.
func (s *screen) describe(u *ui.UI, stop int) (title, text string) {
	here := &s.v.Map[stop]
	key := "voyage.stop." + here.Kind.String()
	title, text = here.Name+" · "+u.T(key), u.T(key+".text")
	switch {
	case stop == s.v.At:
		return here.Name, u.T("voyage.stop.here", "ship", s.v.Ship.Name)
	case here.Visited:
		return here.Name, u.T("voyage.stop.visited")
	case here.Kind.Hostile():
		fight := s.v.FightAt(stop)
		title += ": " + u.Say(fight.Foe().Title())
		task, threat := "voyage.task."+s.v.Task(fight).String()+".text", "voyage.threat."+lang.N(s.v.Threat(fight))
		text = u.T(task) + " " + u.T(threat) + ". " + text
	}
	if o, offered := s.course(stop); offered && here.Column == s.v.Here().Column {
		text += " " + u.T("voyage.detour.text") + " " + u.Say(o.Closed)
	} else if offered {
		text += " " + u.T("voyage.jump")
	}
	return title, text
}

// drawChatter has one of the crew speak. Until the first jump, it says what to do.
func (s *screen) drawChatter(u *ui.UI, r art.Rect) {
	bot, line := s.book.Voyage.Chatter()
	text := u.Say(line)
	if len(s.v.Log) == 1 {
		text += " " + u.T("voyage.first-jump")
	}
	r.W = min(r.W, art.Body.Width(text)+2*ui.Margin+56)
	u.Glass(r)
	u.Border(r, 8, 1, palette.Role(bot.Role).Scaled(0.7))
	r = r.Pad(ui.Gap, 2)
	drawBot(u, r.CutLeft(52).At(0.45, 0.55), 30, bot, s.mood(bot))
	r.CutTop((r.H - 19 - art.Body.Height(text, r.W)) / 2)
	u.Label(r.CutTop(19), bot.Name, art.Strong.Sized(13).In(palette.Role(bot.Role)))
	u.Paragraph(r, text, art.Body)
}
