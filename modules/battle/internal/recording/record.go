// Package recording turns a battle into a recording and back. A recording of a battle
// that is not over is a saved game.
package recording

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// Mode is the ship battle's name in recordings.
const Mode = "battle"

// rulesVersion rises when the same rule numbers and commands would give another
// battle: a new floor plan does that, but a cleverer crew does not.
const rulesVersion = 1

type setup struct {
	Hulls [battle.Sides]*ship.Hull `json:"hulls"`
	Range int                      `json:"range"`
	Rules ship.Rules               `json:"rules"`
	// Doctrines are kept for playing on; the recorded phases do not need them.
	Doctrines [battle.Sides]source `json:"doctrines"`
}

type source struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}

// Of records the phases played so far.
func Of(t *timeline.Timeline) (*replay.Recording, error) {
	m := t.Match
	recorded := setup{Hulls: m.Hulls, Range: m.Range, Rules: m.Rules}
	for side := range battle.Sides {
		if d := m.Doctrine(side); d != doctrine.Standard() {
			recorded.Doctrines[side] = source{d.Name, d.Text.Content}
		}
	}
	recording, err := replay.New(Mode, rulesVersion, m.Seed, recorded)
	if err != nil {
		return nil, err
	}
	recording.Finished, recording.Summary = t.Over(), Summary(t.Latest())
	for _, frame := range t.Frames() {
		if err := replay.Append(recording, encode(frame), digest(frame)); err != nil {
			return nil, err
		}
	}
	return recording, nil
}

// Verify plays a recording again by its commands alone. The error names the first
// phase that cannot be played or comes out differently.
func Verify(recording *replay.Recording) error {
	_, err := play(recording, func(_ *timeline.Timeline, commands []battle.Command) []battle.Command { return commands })
	return err
}

// Restore is Verify that returns the battle, to be watched or played on. Options
// are not recorded; a decision gets them where today's crew would choose the same job.
func Restore(recording *replay.Recording) (*timeline.Timeline, error) {
	return play(recording, withOptions)
}

func play(recording *replay.Recording, prepare func(*timeline.Timeline, []battle.Command) []battle.Command) (*timeline.Timeline, error) {
	recorded, err := replay.Setup[setup](recording, rulesVersion)
	if err != nil {
		return nil, err
	}
	m := scenario.Match{Setup: battle.Setup{Hulls: recorded.Hulls, Range: recorded.Range, Seed: recording.Seed, Rules: recorded.Rules}}
	for side, d := range recorded.Doctrines {
		if d.Text != "" {
			m.Doctrines[side] = doctrine.Salvage(d.Name, d.Text)
		}
	}
	t, err := timeline.New(m)
	if err != nil {
		return nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	err = replay.Play(recording, func(entries []entry) (replay.Digest, error) {
		if t.Over() {
			return replay.Digest{}, lang.P("battle.record.after-end")
		}
		commands, err := decode(entries, t.Latest())
		if err != nil {
			return replay.Digest{}, err
		}
		frame := t.Apply(prepare(t, commands))
		for _, event := range frame.Events {
			if _, refused := event.(battle.Refused); refused {
				return replay.Digest{}, lang.P("battle.record.illegal")
			}
		}
		return digest(frame), nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

func withOptions(t *timeline.Timeline, commands []battle.Command) []battle.Command {
	var orders []battle.Command
	for _, c := range commands {
		if c.Decision == nil {
			orders = append(orders, c)
		}
	}
	today := timeline.Frame{Commands: t.Match.Thinker().Think(t.Latest(), orders...)}
	for _, c := range commands {
		if c.Decision == nil {
			continue
		}
		if d := today.Decision(c.Side, c.Decision.Bot); d != nil && d.Job == c.Decision.Job {
			c.Decision.Options = d.Options
		}
	}
	return commands
}

// digest sums up what a watcher sees of a phase: the rolls, and the ships and bots afterwards.
func digest(frame *timeline.Frame) (d replay.Digest) {
	for _, event := range frame.Events {
		if e, ok := event.(battle.Checked); ok {
			d.Ints(int(e.Side), e.Bot, e.Check.Difficulty, e.Dice[0], e.Dice[1])
			d.Bool(e.Success)
		}
	}
	after := frame.After
	for side := range battle.Sides {
		s := &after.Ships[side]
		d.Ints(s.Hex.Q, s.Hex.R, int(s.Heading), s.Speed, s.Scans, s.OOC, s.HullDamage, s.Jump)
		d.Ints(s.Power[:]...)
		for id := range s.Hull.Modules {
			d.Ints(s.Modules[id].UsedMarkers, s.Modules[id].Damage)
			d.Bool(s.Modules[id].Burning)
		}
		for _, bot := range after.Crews[side] {
			d.Ints(bot.At.X, bot.At.Y)
		}
		d.Ints(after.Crews[side].Unbroken())
		for _, missile := range after.Missiles[side] {
			d.Ints(missile.Hex.Q, missile.Hex.R)
		}
	}
	d.Text(after.Result.Winner.String())
	d.Text(after.Result.Ending.String())
	return d
}

// Summary says in a line how a battle stands, or how it ended.
func Summary(s *battle.State) lang.Phrase {
	round, _ := s.Clock(max(0, s.Played-1))
	first, key := battle.Left, "battle.record.open"
	switch {
	case s.Result.Winner != battle.Nobody:
		first, key = s.Result.Winner, "battle.record."+s.Result.Ending.String()
	case s.Result.Over():
		key = "battle.record.draw"
	}
	one, other := &s.Ships[first], &s.Ships[first.Other()]
	return lang.P(key, "round", lang.N(round), "first", one.Name, "second", other.Name).
		With("firstClass", narration.Class(one.Hull)).With("secondClass", narration.Class(other.Hull))
}
