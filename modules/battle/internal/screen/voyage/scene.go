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
	"github.com/allhands/allhands/ship/team"
)

// drawScene shows the ship with its roof off and its crew at their posts, its escorts, and what it has met.
func (s *screen) drawScene(u *ui.UI, r art.Rect) {
	size := min(r.W, r.H*1.15)
	own := art.Around(r.At(0.33, 0.66), size*0.53, size*0.53)
	if s.subject.picture == content.Aboard {
		own = art.Around(r.At(0.53, 0.5), size*0.76, size*0.76)
	}
	arriving := 1 - art.EaseOut(s.age/1.2)
	if u.ReducedMotion || s.v.Stage == campaign.Reporting {
		arriving = 0
	}
	s.drawSubject(u, &s.subject, r.At(0.79, 0.25).Add(pixel.V(40*arriving, 0)), size*0.175)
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
		aboard.Berth(built.Hull, post)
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
