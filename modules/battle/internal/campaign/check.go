package campaign

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/campaign/content"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// mostOfAny bounds the numbers that have no natural limit, so that none can overflow.
const mostOfAny = 100_000

// Check returns an error for a voyage that could not be played on, such as one from an edited file.
// It names the part that makes no sense.
func (v *Voyage) Check() error {
	parts := []struct {
		name  string
		sound func() bool
	}{
		{"ship", v.soundShips}, {"crew", v.soundCrew}, {"map", v.soundMap}, {"stage", v.soundStage},
	}
	for _, part := range parts {
		if !part.sound() {
			return lang.P("voyage.damaged", "part", part.name)
		}
	}
	return nil
}

func all[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}

func modest(n int) bool { return n >= 0 && n <= mostOfAny }

func (v *Voyage) soundShips() bool {
	sound := func(s Vessel) bool {
		return s.Hull != nil && modest(s.HullDamage) && all(s.Slagged, s.Hull.Has) && all(s.Lost[:], modest) &&
			len(slices.Compact(slices.Sorted(slices.Values(s.Slagged)))) == len(s.Slagged)
	}
	return ship.Class(v.Start) != nil && sound(v.Ship) && all(v.Escorts, sound) && all(v.Prizes, sound) &&
		modest(v.Salvage) && len(v.Escorts) <= MaxEscorts && len(v.Prizes) < battle.MaxFleet &&
		enum.Within(v.Frame, ship.MaxModules+1)
}

func (v *Voyage) soundCrew() bool {
	names := map[string]bool{"": true}
	sound := func(b Bot) bool {
		known := all(b.Traits, func(t Trait) bool { return setting().Trait(t.Name) != nil })
		twice := names[b.Name]
		names[b.Name] = true
		return known && !twice && enum.Within(b.Role, ship.Roles) && modest(b.Look) && all(b.Practice[:], modest)
	}
	return all(v.Crew, sound) && all(v.Fallen, sound) && (v.Dock == nil || all(v.Dock.Recruits, sound)) &&
		slices.IsSortedFunc(v.Crew, func(a, b Bot) int { return int(a.Role - b.Role) }) && modest(v.Named) &&
		len(v.Crew) <= v.Ship.Hull.Design.Berths() && (len(v.Crew) > 0 || v.Ending != UnderWay)
}

func (v *Voyage) soundMap() bool {
	sound := func(s Stop) bool {
		leadsOn := all(s.Next, func(i int) bool { return enum.Within(i, len(v.Map)) && v.Map[i].Column == s.Column+1 })
		return leadsOn && (len(s.Next) == 0) == (s.Kind == GuardStop) && enum.Within(s.Column, len(v.Map)) &&
			(s.Kind > StartStop || s.Column == 0) && s.Kind.Hostile() == (setting().Enemy(s.Enemy) != nil)
	}
	logged := func(e Entry) bool { return enum.Within(e.Sector, content.Sectors) && modest(e.Battle) }
	return enum.Within(v.Sector, content.Sectors) && enum.Within(v.At, len(v.Map)) && all(v.Map, sound) &&
		modest(v.Lead+1) && len(v.Log) > 0 && all(v.Log, logged)
}

func (v *Voyage) soundStage() bool {
	known := func(m Meeting) bool { return setting().Event(m.Event) != nil }
	f := v.Fight
	switch {
	case !all(v.Due, known), len(v.Met) > len(v.Log)+1, len(v.unmet()) == 0:
		return false
	case f != nil && (f.Foe() == nil || !modest(f.Danger) || !modest(f.Reward) || f.Guard > len(v.Region().Guards)):
		return false
	case v.AtLastStop() && v.Ending == UnderWay && (f == nil || f.Guard < 1):
		return false
	case v.Ending != UnderWay:
		return v.Stage == Reporting || v.Stage == Ended
	case v.Dock != nil && slices.Contains(v.Dock.Stock, ship.Empty):
		return false
	}
	switch v.Stage {
	case Charting:
		return len(v.Here().Next) > 0
	case Choosing:
		return v.Meeting != nil && known(*v.Meeting) && v.Bot(v.Meeting.Bot) != nil
	case Briefing, Fighting:
		return f != nil && new(v.Scenario()).Validate() == nil
	case Claiming:
		return len(v.Prizes) > 0
	case Docked:
		return v.Dock != nil
	}
	return v.Stage == Reporting
}

// Began reports whether the first state of a battle has the voyage's ships and crew, as [Voyage.Conclude] needs.
func (v *Voyage) Began(first *battle.State) bool {
	sameBot := func(a crew.Bot, b Bot) bool { return a.Name == b.Name }
	own := &first.Ships[0]
	return own.Team == team.Left && len(first.Fleet(team.Left)) > len(v.Escorts) &&
		own.Hull.Design.Grid == v.Ship.Hull.Design.Grid && slices.EqualFunc(first.Crew(own.ID), v.Crew, sameBot)
}
