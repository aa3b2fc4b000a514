package voyage

import (
	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/deck"
	"github.com/allhands/allhands/modules/battle/internal/draw/model"
	"github.com/allhands/allhands/modules/battle/internal/draw/places"
	"github.com/allhands/allhands/modules/battle/internal/draw/sky"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// subject is what lies beside the ship.
type subject struct {
	picture content.Picture
	// hulls are those of a Ship or a Wreck.
	hulls []*ship.Hull
	seed  int
}

func (s *screen) nextSubject() subject {
	v, last := s.v, s.v.Last()
	next := subject{picture: content.Aboard, seed: v.At + 20*v.Sector}
	event := content.Builtin().Event(last.Source)
	if v.Stage == campaign.Choosing {
		event = v.Event()
	}
	switch {
	case v.Stage == campaign.Briefing || v.Stage == campaign.Fighting:
		next.picture = content.Ship
		for _, enemy := range v.Fight.Fleet() {
			next.hulls = append(next.hulls, enemy.Hull)
		}
	case v.Stage == campaign.Claiming:
		next.picture, next.hulls = content.Ship, []*ship.Hull{v.Prizes[0].Hull}
	case v.Stage == campaign.Choosing || last.Kind == campaign.EventEntry && event != nil:
		next.picture, next.hulls = event.Picture, []*ship.Hull{ship.Class(event.Hull)}
	case v.Dock != nil:
		next.picture = content.Station
	case last.Kind == campaign.SectorEntry:
		next.picture = content.Rocks
	case last.Kind == campaign.BattleEntry && last.Wrecked && content.Builtin().Enemy(last.Source) != nil:
		next.picture, next.hulls = content.Wreck, []*ship.Hull{content.Builtin().Enemy(last.Source).Ships[0].Hull()}
	}
	return next
}

// wings are where the ships of a fleet lie, in radii from the first.
var wings = [battle.MaxFleet]pixel.Vec{
	{}, {X: 0.45, Y: 1.45}, {X: -1.5, Y: -0.55}, {X: -2.5, Y: -0.5}, {X: 0.5, Y: 2.4}, {Y: 3.3},
}

func (s *screen) drawSubject(u *ui.UI, it *subject, at pixel.Vec, radius float64) {
	switch it.picture {
	case content.Beacon:
		places.Beacon(u.Canvas, at, radius*0.6, s.clock)
	case content.Station:
		places.Station(u.Canvas, at, radius, s.clock)
	case content.Rocks:
		sky.Asteroid(u.Canvas, at, radius*0.65, it.seed, s.clock)
	case content.Cloud:
		sky.Nebula(u.Canvas, at, radius*1.2, it.seed, s.clock, 1)
	case content.Planet:
		sky.Planet(u.Canvas, at, radius*0.9, it.seed)
	case content.Wreck:
		wreck := model.Of(it.hulls[0], team.Right)
		wreck.Fit(u.Canvas, art.Around(at, 1.5*radius, 1.5*radius), model.BowLeft, radius/18)
		wreck.DrawWreck(u, it.seed, 0.8, s.clock)
		u.Restore()
	case content.Ship:
		for i, hull := range it.hulls {
			size := radius * 2.15
			if len(it.hulls) > 1 {
				size = radius * 1.75 / float64(min(i, 1)+1)
			}
			other := model.Of(hull, team.Right)
			box := art.Around(at.Add(wings[i].Scaled(radius)).Add(s.bob(i+3)), size, size)
			other.Fit(u.Canvas, box, model.BowLeft, radius/15)
			u.Transform(pixel.ZV, 1, -0.3)
			other.Draw(u, &model.Look{Thrust: 5, Look: deck.Look{Time: s.clock}})
			u.Restore()
		}
	}
}
