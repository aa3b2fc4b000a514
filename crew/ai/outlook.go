package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/ship/space"
)

// sight is how the target lies at one moment.
type sight struct {
	shows           space.Sides
	hexes           int
	blocked, astern bool
}

func sightOf(own, target space.Course, terrain space.Terrain) sight {
	return sight{
		shows: own.Shows(target.Hex), hexes: own.Hex.Distance(target.Hex),
		blocked: terrain.Blocks(own.Hex, target.Hex), astern: target.Shows(own.Hex) == 1<<space.Astern,
	}
}

func (s *sight) open(covers space.Sides) bool {
	return !s.blocked && (covers&s.shows != 0 || s.hexes == 0)
}

// outlook is how the target will lie now and in each phase of the pilot's plan.
type outlook struct {
	sights [crew.PlanPhases]sight
	fresh  bool
	drift  route
}

func (h *Huddle) sights() *[crew.PlanPhases]sight {
	if !h.outlook.fresh {
		route := h.route()
		if h.lull >= shortLull {
			// The gunners no longer count on turns that have not come.
			route = &h.outlook.drift
			route.coast(h.Own.Course, h.Enemy.Course, h.Terrain)
		}
		h.outlook.sights[0], h.outlook.fresh = sightOf(h.Own.Course, h.Enemy.Course, h.Terrain), true
		for i := 1; i < crew.PlanPhases; i++ {
			h.outlook.sights[i] = sightOf(route.own[i], route.enemy[i], h.Terrain)
		}
	}
	return &h.outlook.sights
}
