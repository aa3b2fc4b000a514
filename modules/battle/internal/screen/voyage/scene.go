package voyage

import (
	"math"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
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

// drawScene shows the ship with its roof off and its crew at their posts, its escorts, and what it has met.
func (s *screen) drawScene(u *ui.UI, r art.Rect) {
	size := min(r.W, r.H*1.15)
	own := art.Around(r.At(0.37, 0.63), size*0.58, size*0.58)
	if s.subject.picture == content.Aboard {
		own = art.Around(r.At(0.53, 0.5), size*0.76, size*0.76)
	}
	arriving := 1 - art.EaseOut(s.age/1.2)
	if u.ReducedMotion || s.v.Stage == campaign.Reporting {
		arriving = 0
	}
	s.drawSubject(u, &s.subject, r.At(0.77, 0.27).Add(pixel.V(40*arriving, 0)), size*0.2)
	for i := range s.v.Escorts {
		box := art.Around(r.At(0.14+0.62*float64(i), 0.16+0.72*float64(i)).Add(s.bob(i+1)), size*0.19, size*0.19)
		escort := &s.v.Escorts[i]
		model.Of(escort.Hull, team.Left).Portrait(u, box, model.BowRight, s.lookOf(escort))
	}
	s.drawOwnShip(u, own.Move(s.bob(0)))
}

func (s *screen) bob(n int) pixel.Vec { return pixel.V(0, 3*math.Sin(s.clock*0.6+float64(2*n))) }

func (s *screen) lookOf(vessel *campaign.Vessel) *model.Look {
	look := &model.Look{Thrust: 6, Look: deck.Look{Rooms: vessel.State().Modules[:], Time: s.clock}}
	built := model.Of(vessel.Hull, team.Left)
	for i := range (100 - vessel.HullLeft()) / 8 {
		look.Scars = append(look.Scars, built.Skin(art.Polar(2*built.Radius(), float64(i)*2.4), pixel.ZV).Scaled(0.88))
	}
	return look
}

func (s *screen) drawOwnShip(u *ui.UI, r art.Rect) {
	const largestSquare, tilt = 24, -0.16
	built, look := model.Of(s.v.Ship.Hull, team.Left), s.lookOf(&s.v.Ship)
	built.Fit(u.Canvas, r, model.BowRight, largestSquare)
	defer u.Restore()
	u.Transform(pixel.ZV, 1, tilt)
	switch s.v.Ending {
	case campaign.Destroyed:
		built.DrawWreck(u, 1, 1, s.clock)
		return
	case campaign.Taken:
		look.Dark, look.Thrust = 1, 0
	default:
		look.Open = 1
	}
	built.Draw(u, look)
	var aboard crew.Deck
	for i := range s.v.Crew {
		bot := &s.v.Crew[i]
		post := &crew.Bot{Role: bot.Role}
		post.At = aboard.Berth(built.Hull, bot.Role)
		aboard = append(aboard, post)
		figure := bots.Figure{Role: bot.Role, Trim: bot.Look, Mood: s.mood(bot), Facing: built.Console(post.At).Angle()}
		figure.Hands = bots.Resting.Towards(bots.Reaching, max(0, math.Sin(s.clock*1.3+float64(i*i))))
		if figure.Mood == bots.Glad {
			figure.Hands = bots.Raised
		}
		figure.Draw(u.Canvas, built.Square(post.At))
		if s.inSpotlight(bot) {
			u.Ring(built.Square(post.At), 1.35, 0.12, art.Ink)
		}
	}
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
		wings := []pixel.Vec{{}, {X: 0.45, Y: 1.45}, {X: -1.5, Y: -0.55}, {X: -2.5, Y: -0.5}, {X: 0.5, Y: 2.4}, {Y: 3.3}}
		for i, hull := range it.hulls {
			size := radius * 2.15
			if len(it.hulls) > 1 {
				size = radius * 1.75 / float64(min(i, 1)+1)
			}
			other := model.Of(hull, team.Right)
			other.Fit(u.Canvas, art.Around(at.Add(wings[i].Scaled(radius)).Add(s.bob(i+3)), size, size), model.BowLeft, radius/15)
			u.Transform(pixel.ZV, 1, -0.3)
			other.Draw(u, &model.Look{Thrust: 5, Look: deck.Look{Time: s.clock}})
			u.Restore()
		}
	}
}
