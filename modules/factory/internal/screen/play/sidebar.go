package play

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

func (s *Screen) drawSidebar(u *ui.UI, r art.Rect) {
	seats := float64(len(s.setup.Players))
	s.drawRoster(u, &r, pixel.Clamp(r.H*0.62/seats, 44, 56))
	if steward, ok := s.table.(Steward); ok {
		steward.DrawControls(u, &r)
	}
	s.drawLogPanel(u, r)
}

// drawStatus is what a phone always shows of the sidebar: one robot, and a way to the rest.
func (s *Screen) drawStatus(u *ui.UI, r art.Rect) {
	u.Surface(r)
	u.Fill(r, art.Panel)
	r = r.Pad(ui.Gap, 3)
	button := ui.Button{Icon: draw.IconList, Tip: u.T("factory.robots"), Color: art.Amber, Selected: s.state.Severed}
	if chatter, ok := s.table.(Chatter); ok && chatter.Unread() > 0 {
		button.Selected = true
	}
	s.listing = u.Button(r.CutRight(44), button) || s.listing
	r.CutRight(ui.Margin)
	s.drawRobotRow(u, r.CutLeft(min(r.W, 340)), s.focus, &s.robots()[s.focus])
}

// drawListing is a phone's sidebar.
func (s *Screen) drawListing(u *ui.UI) {
	s.listing = !u.Dialog(u.T("factory.title"), 420, 560, func(inside art.Rect) {
		tabs := inside.CutTop(ui.ControlHeight)
		inside.CutTop(ui.Gap)
		for i, key := range [...]string{"factory.robots", "factory.talk"} {
			if u.Button(tabs.Column(i, 2, 4), ui.Button{Label: u.T(key), Selected: s.listingLog == (i == 1)}) {
				s.listingLog = i == 1
			}
		}
		if s.listingLog {
			s.drawLogPanel(u, inside)
			return
		}
		s.list.Draw(u, inside, func(content art.Rect) float64 {
			content.H = math.MaxInt32
			if steward, ok := s.table.(Steward); ok {
				steward.DrawControls(u, &content)
			}
			s.drawRoster(u, &content, 46)
			return content.Y
		})
	})
}
