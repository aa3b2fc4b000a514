// Package recording turns a match into a recording and back. A recording of a race
// that is not over is a saved game.
package recording

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

// Mode is the factory race's name in recordings.
const Mode = "factory"

// rulesVersion rises when the same commands would give another race.
const rulesVersion = 1

// setup is the set-up as recorded.
type setup struct {
	factory.Setup
	Rules numbers `json:"rules"`
}

// numbers is the rule numbers that a race was played with.
type numbers struct {
	Lives           int `json:"lives"`
	FatalDamage     int `json:"fatal_damage"`
	ReentryDamage   int `json:"reentry_damage"`
	FullHand        int `json:"full_hand"`
	RoundLimit      int `json:"round_limit"`
	RoundsForPlaces int `json:"rounds_for_places"`
}

var currentNumbers = numbers{
	factory.Lives, factory.FatalDamage, factory.ReentryDamage, factory.FullHand, factory.RoundLimit,
	factory.RoundsForPlaces,
}

// Of records a match that was dealt by [factory.Seeded] with this seed. Each
// step of the recording is the commands up to the end of a round.
func Of(match *factory.Match, seed uint64) (*replay.Recording, error) {
	recording, err := replay.New(Mode, rulesVersion, seed, setup{match.Setup(), currentNumbers})
	if err != nil {
		return nil, err
	}
	recording.Finished, recording.Summary = match.Over(), Summary(match.Setup(), match.View(factory.Nobody))
	again, err := factory.NewMatch(match.Setup(), factory.Seeded(seed))
	if err != nil {
		return nil, err
	}
	for rest := match.Commands(); len(rest) > 0; {
		count := 0
		for played := len(again.Rounds()); count < len(rest) && len(again.Rounds()) == played; count++ {
			if err := again.Apply(rest[count]); err != nil {
				return nil, err
			}
		}
		if err := replay.Append(recording, rest[:count], digest(again)); err != nil {
			return nil, err
		}
		rest = rest[count:]
	}
	return recording, nil
}

// Restore plays a recording again and returns the match at its end. The error
// names the first step that cannot be played or comes out differently.
func Restore(recording *replay.Recording) (*factory.Match, error) {
	recorded, err := replay.Setup[setup](recording, rulesVersion)
	if err != nil {
		return nil, err
	}
	if recorded.Rules != currentNumbers {
		return nil, lang.P("factory.record.numbers")
	}
	match, err := factory.NewMatch(recorded.Setup, factory.Seeded(recording.Seed))
	if err != nil {
		return nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	err = replay.Play(recording, func(commands []factory.Command) (replay.Digest, error) {
		for _, command := range commands {
			if err := match.Apply(command); err != nil {
				return replay.Digest{}, err
			}
		}
		return digest(match), nil
	})
	if err != nil {
		return nil, err
	}
	return match, nil
}

// digest sums up what a watcher can see of the robots.
func digest(match *factory.Match) (d replay.Digest) {
	view := match.View(factory.Nobody)
	d.Ints(view.Played)
	d.Bool(view.Over)
	for _, robot := range view.Robots {
		d.Text(string(robot.Status))
		d.Ints(robot.Lives, robot.NextFlag, robot.Place)
		if robot.Status != factory.Racing {
			continue
		}
		d.Ints(robot.Pos.X, robot.Pos.Y, int(robot.Facing), robot.Damage, robot.Archive.X, robot.Archive.Y)
		d.Bool(robot.Virtual)
		d.Bool(robot.Down)
		for _, card := range robot.Registers {
			d.Ints(int(card))
		}
	}
	return d
}

// Summary says in a line how a race stands, or how it ended.
func Summary(setup factory.Setup, view factory.View) lang.Phrase {
	summary := lang.P("factory.record.open", "round", lang.N(view.Round), "count", lang.N(len(setup.Players)))
	switch {
	case view.Over && view.WonIn > 0:
		summary = lang.P("factory.record.won", "name", setup.Players[view.Ranking[0]].Name, "round", lang.N(view.WonIn))
	case view.Over:
		summary = lang.P("factory.record.no-winner", "round", lang.N(view.Played))
	}
	return summary.With("course", course.Title(setup.Course.Name))
}
