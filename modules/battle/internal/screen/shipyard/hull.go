package shipyard

import (
	"slices"
	"sync"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// backdrop is what the slip floats in.
var backdrop = sync.OnceValue(func() *sky.Sky { return sky.New(14).WithoutPlanet() })

// plating is a model, and where on the grid it lies.
type plating struct {
	*model.Model
	at pixel.Vec
}

func (s *screen) drawHull(u *ui.UI) {
	s.drawGrid(u)
	if s.hull == nil {
		return
	}
	built := plating{model.Of(s.hull, team.Left), hullRect(&s.built).Centre()}
	// A new hull takes a moment to bake. Until then the last one stands in, under the new rooms.
	if built.Ready(u.Canvas) || s.plated.Model == nil {
		s.plated = built
	}
	u.Save()
	u.Transform(s.plated.at, 1, 0)
	s.plated.Draw(u, &model.Look{Open: 1})
	u.Transform(s.plated.at.To(built.at), 1, 0)
	if s.plated != built {
		built.Plan.Draw(u, &deck.Look{})
	}
	s.drawArcs(u.Canvas, built.Plan)
	if len(s.problems) == 0 {
		built.DrawCrew(u.Canvas, s.built.Roster())
	}
	u.Restore()
	s.drawSlots(u)
	s.drawLabels(u)
	for _, problem := range s.problems {
		for _, cell := range problem.Cells {
			room := cellRect(cell)
			u.Fill(room, art.Red.Scaled(0.16))
			u.Border(room, 0.2, 2.5/u.Zoom(), art.Red)
			u.Sprite(ui.IconWarning, art.Around(room.At(0.82, 0.18), 1.2, 1.2), art.Red)
		}
	}
}

func (s *screen) drawGrid(u *ui.UI) {
	hair := 1 / u.Zoom()
	for i := range ship.MaxModules + 1 {
		at := float64(i) * deck.RoomSize
		u.Fill(art.R(at-hair/2, 0, hair, grid.H), art.Cyan.Scaled(0.13))
		u.Fill(art.R(0, at-hair/2, grid.W, hair), art.Cyan.Scaled(0.13))
	}
}

// drawSlots marks the empty cells at which a module would join the hull.
func (s *screen) drawSlots(u *ui.UI) {
	if s.tool == ship.Empty || len(s.hull.Modules) >= ship.MaxModules {
		return
	}
	var slots []ship.Cell
	for _, cell := range s.built.Cells() {
		for face := range ship.Faces {
			next := cell.Towards(face)
			if grid.Has(cellRect(next).Centre()) && s.built.At(next) == ship.Empty && !slices.Contains(slots, next) {
				slots = append(slots, next)
			}
		}
	}
	for _, slot := range slots {
		centre := cellRect(slot).Centre()
		u.Disc(centre, 0.62, art.Space.Scaled(0.6))
		u.Sprite(ui.IconPlus, art.Around(centre, 0.9, 0.9), art.Ink.Scaled(0.7))
	}
}

// drawLabels names each room: in full where there is space, and else in short.
func (s *screen) drawLabels(u *ui.UI) {
	const fewestUnits = 30 // across a room
	if deck.RoomSize*u.Zoom() < fewestUnits {
		return
	}
	hair := 1 / u.Zoom()
	style := art.Strong.Sized(13 * hair).Centred()
	for _, cell := range s.built.Cells() {
		kind, room := s.built.At(cell), cellRect(cell).Inset(0.25)
		name := u.Say(kind.Phrase())
		if style.Width(name)+6*hair > room.W {
			name = u.T("shipyard.short." + kind.String())
		}
		tag := art.Around(room.CutBottom(16*hair).Centre(), style.Width(name)+6*hair, 16*hair)
		u.Rounded(tag, 3*hair, art.Space.Scaled(0.78))
		u.Text(tag.Centre(), name, style.In(art.Mix(palette.Kind(kind), art.White, 0.45)))
	}
}
