// Package recording turns a rover's run into a recording and back.
package recording

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
)

// Mode is the rover game's name in recordings.
const Mode = "rover"

// rulesVersion rises when the same seed and commands would give another run.
const rulesVersion = 1

// setup holds the rule file only to show it: what the rover does is in the steps.
type setup struct {
	Tuning rover.Tuning `json:"tuning"`
	Name   string       `json:"name"`
	Rules  string       `json:"rules"`
}

type step struct {
	Command rover.Command `json:"command"`
	// Rule counts from 1. It is absent if no rule acted, or one that was edited since.
	Rule int `json:"rule,omitempty"`
}

// Of records a run. name is what its rules are called.
func Of(run *pilot.Run, name string) (*replay.Recording, error) {
	w := rover.NewWorld(run.World.Seed, run.World.Tuning)
	recording, err := replay.New(Mode, rulesVersion, w.Seed, setup{w.Tuning, name, run.Set.Text().Content})
	for i := 0; err == nil && i < len(run.Turns); i++ {
		s := step{Command: run.Turns[i].Command}
		if i >= run.Since {
			s.Rule = run.Turns[i].Rule + 1
		}
		err = replay.Append(recording, s, digest(w.Step(s.Command), &w))
	}
	if err != nil {
		return nil, err
	}
	recording.Finished = run.Over()
	recording.Summary = lang.P("rover.summary", "name", name, "count", lang.N(w.Score), "level", lang.N(w.Level)).
		With("ending", pilot.EndingName(w.Ending))
	return recording, nil
}

// Restore plays a recording again and returns the run at its end. The error
// names the first step that cannot be played or comes out differently.
func Restore(recording *replay.Recording) (*pilot.Run, error) {
	recorded, err := replay.Setup[setup](recording, rulesVersion)
	if err != nil {
		return nil, err
	}
	set, err := rules.Load(textfile.New(recorded.Name, recorded.Rules))
	if err == nil && !recorded.Tuning.Valid() {
		err = lang.P("rover.record.tuning")
	}
	if err != nil {
		return nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	run := pilot.NewRun(set, recording.Seed, recorded.Tuning)
	err = replay.Play(recording, func(s step) (replay.Digest, error) {
		switch {
		case run.Over():
			return replay.Digest{}, lang.P("rover.record.over")
		case !s.Command.Valid() || s.Rule < 0 || s.Rule > set.Len():
			return replay.Digest{}, lang.P("rover.record.command")
		}
		return digest(run.Apply(pilot.Decision{Command: s.Command, Rule: s.Rule - 1}).Outcome, &run.World), nil
	})
	if err != nil {
		return nil, err
	}
	return run, nil
}

// digest sums up what a watcher sees of a turn.
func digest(o rover.Outcome, w *rover.World) (d replay.Digest) {
	d.Ints(int(o.Result), o.Revealed, w.Rover.X, w.Rover.Y, w.Power, w.Radiation, w.Score, w.Level)
	d.Text(string(w.Ending))
	return d
}
