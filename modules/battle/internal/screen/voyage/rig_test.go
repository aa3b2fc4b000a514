package voyage

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/ai/skipper"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
)

// open shows a new voyage at Normal, in a Frigate.
func open(t *testing.T, language lang.Code, seed uint64) (*gametest.Driver, *screen) {
	d := gametest.New(t, language)
	d.Open(New(d.App, Terms{Seed: &seed, Level: new(content.Normal)}))
	d.Click(d.T("voyage.set-out"))
	settle(d)
	return d, d.App.Scene().(*screen)
}

// settle lets flights and cards come to rest, in few frames.
func settle(d *gametest.Driver) {
	if s, ok := d.App.Scene().(*screen); ok {
		s.flight.left, s.age = 0, 10
	}
	d.Wait(2 * gametest.FrameLength)
}

// plan has the planner take one step on the screen's behalf.
func plan(s *screen) {
	if s.v.Stage == campaign.Briefing {
		s.delegate()
		return
	}
	open := slices.DeleteFunc(slices.Clone(s.offers), func(o campaign.Offer) bool { return !o.Open() })
	s.do(skipper.Planner{}.Pick(s.v, open))
}

// goTo moves the ship straight to the sector's first stop of a kind.
func goTo(d *gametest.Driver, s *screen, kind campaign.Kind) {
	v := s.book.Voyage
	stop := slices.IndexFunc(v.Map, func(stop campaign.Stop) bool { return stop.Kind == kind })
	v.At = slices.IndexFunc(v.Map, func(from campaign.Stop) bool { return slices.Contains(from.Next, stop) })
	v.Stage = campaign.Charting
	s.do(campaign.Action{Verb: campaign.Jump, N: stop})
	settle(d)
}
