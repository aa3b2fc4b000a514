package play

import (
	"slices"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// drawRemarks floats a word or two over the robots that something has just happened to.
func (s *Screen) drawRemarks(u *ui.UI) {
	if s.playing == nil {
		return
	}
	b, t := s.playing.beat(), s.progress()
	said := make([]art.Rect, 0, factory.MaxSeats)
	for _, event := range sumHits(b.Events) {
		what, color := remark(event)
		at := s.viewer.ToScreen(draw.Centre(b.After[event.Seat].Pos))
		if what.Key == "" || !s.viewer.Viewport.Has(at) {
			continue
		}
		text, style := u.Say(what), art.Strong.In(color).Centred()
		rise := draw.Size/2*s.viewer.Zoom + 10 + 10*t
		box := art.Around(at.Sub(pixel.V(0, rise)), style.Width(text)+14, 22).Within(s.viewer.Viewport)
		for slices.ContainsFunc(said, func(other art.Rect) bool { return !box.Intersect(other).Empty() }) {
			box.Y -= box.H + 2
		}
		said = append(said, box)
		u.Save()
		u.Fade(4 * art.Pulse(t))
		u.Cover(box)
		u.Box(box, 11, art.Space.Scaled(0.9), color)
		u.Text(box.Centre(), text, style)
		u.Restore()
	}
}

func remark(e factory.Event) (lang.Phrase, pixel.RGBA) {
	number := lang.N(e.Number)
	switch e.Kind {
	case factory.Hit:
		return lang.P("factory.remark.hit", "n", number), art.Orange
	case factory.Repaired:
		return lang.P("factory.remark.repaired"), art.Green
	case factory.Locked:
		return lang.P("factory.remark.locked", "n", number), art.Red
	case factory.Touched:
		return lang.P("factory.flag", "n", number), art.Yellow
	case factory.Placed:
		return lang.P("factory.status.place", "n", number), art.Yellow
	case factory.Destroyed:
		return lang.P("factory.status.wrecked"), art.Red
	}
	return lang.Phrase{}, pixel.RGBA{}
}

// sumHits makes one event of all the hits on a robot.
func sumHits(events []factory.Event) (summed []factory.Event) {
	for _, event := range events {
		first := slices.IndexFunc(summed, func(e factory.Event) bool {
			return e.Kind == factory.Hit && e.Seat == event.Seat
		})
		if event.Kind == factory.Hit && first >= 0 {
			summed[first].Number += event.Number
		} else {
			summed = append(summed, event)
		}
	}
	return summed
}

// drawNotice puts the table's notice over the board, or else the news of a win.
func (s *Screen) drawNotice(u *ui.UI, r art.Rect) {
	notice, style := u.Say(s.state.Notice), art.Body.In(art.Amber)
	if winner, won := s.freshWinner(); won && notice == "" {
		notice, style = u.T("factory.log.won", "name", s.name(winner)), art.Title.In(art.Yellow).Centred()
	}
	if notice == "" {
		return
	}
	width := min(style.Width(notice)+1, r.W-4*ui.Margin)
	box := art.R(r.Centre().X-width/2-ui.Margin, r.Y+ui.Margin, width+2*ui.Margin,
		style.Height(notice, width)+2*ui.Margin)
	u.Cover(box)
	u.Paragraph(u.Panel(box), notice, style)
}

// freshWinner is the seat that has won in what has been shown of the present round.
func (s *Screen) freshWinner() (seat int, won bool) {
	if s.playing == nil {
		return 0, false
	}
	shown := s.playing.round.Events[:s.playing.beat().Told]
	if i := slices.IndexFunc(shown, wins); i >= 0 {
		return shown[i].Seat, true
	}
	return 0, false
}
