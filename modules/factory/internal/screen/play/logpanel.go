package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
)

// drawLogPanel draws the log, or the table's chat in its place.
func (s *Screen) drawLogPanel(u *ui.UI, r art.Rect) {
	chatter, hasChat := s.table.(Chatter)
	if !hasChat {
		r.H = min(r.H, s.log.height+2*ui.Margin+4)
	}
	inside := u.Panel(r)
	if hasChat {
		tabs, chat := inside.CutTop(26), ui.Button{Label: u.T("factory.chat"), Selected: s.chatting}
		inside.CutTop(ui.Gap)
		if unread := chatter.Unread(); unread > 0 && !s.chatting {
			chat = ui.Button{Label: u.T("factory.chat.unread", "n", lang.N(unread)), Selected: true, Color: art.Amber}
		}
		if u.Button(tabs.Column(0, 2, 4), ui.Button{Label: u.T("factory.log"), Selected: !s.chatting}) {
			s.chatting = false
		}
		s.chatting = u.Button(tabs.Column(1, 2, 4), chat) || s.chatting
		if s.chatting {
			chatter.DrawChat(u, inside)
			return
		}
	}
	s.log.draw(u, inside, s.playing)
}

func (l *raceLog) draw(u *ui.UI, r art.Rect, playing *playback) {
	lines := l.lines
	for len(lines) > 0 && !lines[len(lines)-1].shown(playing) {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 {
		l.height = u.Paragraph(r, u.T("factory.log.empty"), art.Small)
		return
	}
	before := l.height
	l.scroll.Draw(u, r, func(content art.Rect) float64 {
		top := content.Y
		for i := range lines {
			line := &lines[i]
			if line.language != u.Code() {
				line.text, line.language = u.Say(line.what), u.Code()
			}
			text := content
			if line.color != (pixel.RGBA{}) {
				margin := text.CutLeft(22)
				line.drawMark(u, art.R(margin.X, margin.Y, 16, 17))
			}
			content.CutTop(u.Paragraph(text, line.text, line.style) + 2)
		}
		l.height = content.Y - top
		return content.Y
	})
	if l.height != before || l.room != r.H {
		l.scroll.Offset, l.room = math.MaxFloat32, r.H
	}
}

// drawMark draws a line's phase, or a dot between phases, in the colour of the robot that it befell.
func (l *logLine) drawMark(u *ui.UI, r art.Rect) {
	if l.phase == 0 {
		u.Disc(r.Centre(), 3.5, l.color)
		return
	}
	u.Rounded(r.Inset(0.5), 4, l.color.Scaled(0.2))
	u.Text(r.Centre(), lang.N(l.phase), art.Small.In(art.Mix(l.color, art.White, 0.3)).Centred())
	if u.Over(r) {
		u.Tooltip(r, u.T("factory.phase", "n", lang.N(l.phase)))
	}
}
