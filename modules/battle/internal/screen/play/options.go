package play

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Options say how a battle is entered, played and left.
type Options struct {
	Paused bool
	// From is the index of the phase that a finished battle opens on, if not at its start.
	From int
	// Nested is set when the scene below is not the menu.
	Nested bool
	// NewShips returns the set-up screen, showing a match. Without it the result offers the way back.
	NewShips func(scenario.Match) game.Scene

	// Captain gives the player the left side only. Until the battle is over, the enemy's reasons
	// are hidden, and there is no rewind and no odds.
	Captain bool
	// Title heads the list of objectives.
	Title lang.Phrase
	// Mission, if it is not nil, brings its title, limits, steps and stars. The screen records those earned.
	Mission *mission.Mission

	// AfterPhase is for a caller that keeps the battle itself. It is called when a phase has been played,
	// before that is shown. The screen then saves no unfinished battle, and takes no orders in the past.
	AfterPhase func(*timeline.Timeline)
	// Choices returns the result's buttons after Debrief, for the battle as it was first fought.
	Choices func(*timeline.Timeline) []Choice
}

// Choice is a button of the result.
type Choice struct {
	Label   lang.Phrase
	Primary bool
	Do      func()
}

// limits returns what the player may not do in a match.
func (o *Options) limits(m *scenario.Match) captain.Limits {
	switch {
	case o.Mission != nil:
		return o.Mission.Limits
	case o.Captain:
		return captain.LeftOnly(&m.Scenario)
	}
	return captain.Limits{}
}
