package voyage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
)

var (
	salvageIcon = ui.NewIcon(func(p art.Pen) {
		p.Shape(8, 1.5, 13.6, 4.75, 13.6, 11.25, 8, 14.5, 2.4, 11.25, 2.4, 4.75).Outline(1.7, art.White)
		p.Circle(8, 8, 2.3)
	})
	leadIcon = ui.NewIcon(func(p art.Pen) { p.Lines(2.5, 3, 7, 8, 2.5, 13).Lines(8.5, 3, 13, 8, 8.5, 13) })
)

// drawBar shows where the voyage is, and what it has left.
func (s *screen) drawBar(u *ui.UI, r art.Rect) {
	v := s.v
	bar, back := u.TopBar(&r, u.T("ui.back"), u.T("sector."+v.Region().ID))
	s.app.HelpButton(&bar)
	if back {
		s.app.Pop()
	}
	if v.Stage == campaign.Ended {
		if u.ButtonRight(&bar, ui.Button{Label: u.T("voyage.again"), Icon: ui.IconPlay, Primary: true}) {
			s.sailAgain()
		}
		return
	}
	if u.ButtonRight(&bar, ui.Button{Label: u.T("voyage.log"), Icon: ui.IconFile}) || u.Pressed("L") {
		s.log = logView{open: true, scroll: ui.Scroll{Offset: math.MaxInt32}}
	}
	bar.CutRight(ui.Gap)
	drawFigure(u, &bar, leadIcon, art.Ink, "lead", max(v.Lead, 0))
	drawFigure(u, &bar, salvageIcon, art.Amber, "salvage", v.Salvage)
	hull := bar.CutRight(min(bar.W, 230))
	u.Tooltip(hull, u.T("voyage.hull.tip"))
	hull.CutLeft(u.Label(hull, u.T("voyage.hull"), art.Small) + ui.Gap)
	drawHull(u, hull, &v.Ship)
}

func drawFigure(u *ui.UI, bar *art.Rect, icon *art.Sprite, color pixel.RGBA, what string, n int) {
	label, figure := u.T("voyage."+what), art.Heading.In(color)
	box := bar.CutRight(22 + art.Small.Width(label) + ui.Gap + figure.Width(lang.N(n)) + 1)
	bar.CutRight(2 * ui.Margin)
	u.Tooltip(box, u.T("voyage."+what+".tip"))
	u.Sprite(icon, art.Around(box.CutLeft(22).At(0.36, 0.5), 16, 16), color)
	box.CutLeft(u.Label(box, label, art.Small) + ui.Gap)
	u.Label(box, lang.N(n), figure)
}

// drawHull draws a ship's Hull bar, with a mark where a blow can first destroy it.
func drawHull(u *ui.UI, r art.Rect, vessel *campaign.Vessel) {
	state, color := vessel.State(), art.Cyan
	if state.HullDamage >= state.RiskFrom() {
		color = art.Orange
	}
	left := float64(state.HullLeft()) / 100
	u.Label(r.CutRight(50), u.Percent(left), art.Strong.In(color).Righted())
	meter := art.Around(r.Centre(), r.W, 8)
	u.Meter(meter, left, color)
	risk := meter.At(1-float64(state.RiskFrom())/float64(state.HullLimit()), 0.5)
	u.Fill(art.Around(risk, 2, 14), art.Ink)
}

// drawPrice draws an amount of salvage at the right of r, and cuts it off. What pays gets a plus.
func drawPrice(u *ui.UI, r *art.Rect, price int, color pixel.RGBA) {
	text := lang.N(price)
	if price < 0 {
		text = "+" + lang.N(-price)
	}
	u.Label(r.CutRight(art.Strong.Width(text)+5), text, art.Strong.In(color).Righted())
	u.Sprite(salvageIcon, art.Around(r.CutRight(16).Centre(), 14, 14), color)
	r.CutRight(4)
}

func threatColor(threat int) pixel.RGBA {
	return [campaign.MaxThreat + 1]pixel.RGBA{art.Green, art.Green, art.Green, art.Yellow, art.Orange, art.Red}[threat]
}

const threatWidth = 56

func drawThreat(u *ui.UI, r art.Rect, threat int) {
	u.Pips(art.Around(r.Centre(), threatWidth, 8), threat, campaign.MaxThreat, threatColor(threat))
}
