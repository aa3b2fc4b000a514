package stage_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

// eachScript plays battles that have every weapon, boarders and terrain, and shows each phase's script.
func eachScript(t *testing.T, check func(s *stage.Script)) {
	fleet := func(names ...string) (hulls []*ship.Hull) {
		for _, name := range names {
			hulls = append(hulls, ship.Class(name))
		}
		return hulls
	}
	for seed := range uint64(4) {
		scenario := battle.Duel(ship.Class("frigate"), ship.Class("destroyer"), seed)
		if seed%2 == 1 {
			scenario = battle.Fleets(fleet("boarder", "lancer", "gadfly"), fleet("bulwark", "boarder", "archer"), seed)
		}
		state, err := battle.New(scenario)
		if err != nil {
			t.Fatal(err)
		}
		var thinker battle.Thinker
		for script := stage.Opening(state); !script.After.Result.Over() && script.After.Played < 60; {
			script = script.Next(script.After.Next(thinker.Think(script.After)))
			check(script)
			if t.Failed() {
				t.Fatalf("seed %d, phase %d", seed, script.After.Played)
			}
		}
	}
}

func TestTheCuesAddUpToTheNextState(t *testing.T) {
	eachScript(t, func(s *stage.Script) {
		for i, seen := range s.At(0.9999).Ships {
			want := s.After.Ships[i]
			if seen.Power != want.Power || seen.Modules != want.Modules || seen.HullDamage != want.HullDamage ||
				seen.Scans != want.Scans || seen.Course != want.Course || seen.Fate != want.Fate {
				t.Errorf("seen\n%+v, but it is\n%+v", seen, want)
			}
		}
	})
}

func TestShipsFlySmoothlyAndEndAtTheirHex(t *testing.T) {
	eachScript(t, func(s *stage.Script) {
		for _, own := range s.After.Ships {
			last := s.Earlier.Place(own.ID, 1)
			for time := 0.0; time <= 1; time += 1.0 / 64 {
				now := s.Place(own.ID, time)
				turned := math.Abs(math.Remainder(now.Angle-last.Angle, 2*math.Pi))
				if !(last.At.To(now.At).Len() < 4 && turned < 0.12) {
					t.Errorf("%s jumps from %v to %v at %v", own.Name, last, now, time)
				}
				last = now
			}
			crowded := slices.ContainsFunc(s.Before.Ships, func(other ship.Ship) bool {
				return other.ID != own.ID && s.After.Ship(other.ID).Hex.Distance(own.Hex) <= 4
			})
			bow := last.World(pixel.V(0, -1)).Sub(last.At)
			astray := stage.HexAt(last.At) != own.Hex || bow.To(pixel.Unit(stage.Bearing(own.Heading))).Len() > 1e-6
			if own.Present() && !crowded && astray {
				t.Errorf("%s ends at %v, and not at %v", own.Name, last, own.Course)
			}
		}
	})
}

func TestShipsThatCrossGiveWay(t *testing.T) {
	pairs, collisions := 0, 0
	eachScript(t, func(s *stage.Script) {
		for i, a := range s.After.Ships {
			for _, b := range s.After.Ships[:i] {
				if !a.Present() || !b.Present() || a.Hex.Distance(b.Hex) > 4 {
					continue
				}
				pairs++
				room := s.Model(a.ID).Radius() + s.Model(b.ID).Radius()
				if s.Place(a.ID, 0.5).At.To(s.Place(b.ID, 0.5).At).Len() < 0.75*room {
					collisions++
				}
			}
		}
	})
	if pairs == 0 || collisions > pairs/100 {
		t.Errorf("%d of %d close pairs fly through each other", collisions, pairs)
	}
}

func TestBotsNeverJumpAndEndOnTheirSquare(t *testing.T) {
	eachScript(t, func(s *stage.Script) {
		moments := []*stage.Moment{s.Earlier.At(1)}
		for step := range 41 {
			moments = append(moments, s.At(float64(step)/40))
		}
		for _, bot := range s.After.Bots {
			last := moments[0].Pose(bot.ID)
			for _, m := range moments {
				now := m.Pose(bot.ID)
				if now.Ship == last.Ship && now.Apart == 0 && last.Apart == 0 && !(last.At.To(now.At).Len() < 1) {
					t.Errorf("%s jumps from %v to %v at %v", bot.Name, last.At, now.At, m.Time)
				}
				last = now
			}
			off := last.At.To(s.Model(bot.Ship).Square(bot.At)).Len()
			if last.Ship != bot.Ship || off > bots.Size/2 || last.State.Able() != bot.State.Able() {
				t.Errorf("%s ends as %+v, but is %+v", bot.Name, last, bot)
			}
		}
	})
}

func TestEveryPointOfAHexLeadsBackToIt(t *testing.T) {
	for i := range 500 {
		hex := space.Hex{Q: i%23 - 11, R: i/23 - 11}
		if got := stage.HexAt(stage.HexCentre(hex).Add(art.Polar(0.49*stage.HexPitch, float64(i)))); got != hex {
			t.Fatalf("a point of %v leads to %v", hex, got)
		}
	}
}

func TestAnOrderAtTheStartCountsInTheFirstPhase(t *testing.T) {
	played, err := timeline.New(scenario.New(ship.Class("frigate"), ship.Class("destroyer"), 12596))
	if err != nil {
		t.Fatal(err)
	}
	orders, play := crew.Orders{SparePower: crew.Choose(ship.Guns)}, stage.NewPlayback(played)
	play.Orders = []battle.Command{{Ship: 1, Orders: &orders}}
	play.Update(time.Second, nil)
	if play.Begun() != 1 || play.Frame().After.Bridge(1).Orders != orders {
		t.Errorf("phase %d has the orders %+v", play.Begun(), play.Frame().Orders())
	}
}
