// Package recording turns a battle into a recording and back. A recording of a battle
// that is not over is a saved game.
//
// A recording holds each frame, so watching it runs no rules. One of version 1 holds only commands,
// and is played again by the classic rules.
package recording

import (
	"cmp"

	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/space"
)

// Mode is the ship battle's name in recordings.
const Mode = "battle"

// rulesVersion rises when the same rule numbers and commands would give another
// battle: a new floor plan does that, but a cleverer crew does not.
const rulesVersion = 2

type setup struct {
	battle.Scenario
	// Doctrines are kept for playing on, indexed like the ships; the recorded phases do not need them.
	Doctrines []source `json:"doctrines"`
	// Captain and Mission are kept for playing on too.
	Captain bool   `json:"captain,omitzero"`
	Mission string `json:"mission,omitzero"`
	// Map and Start are what the scenario's seed made of it.
	Map   space.Terrain `json:"map,omitempty"`
	Start *battle.State `json:"start"`
}

type source struct {
	Name string `json:"name,omitzero"`
	Text string `json:"text,omitzero"`
}

func withDoctrines(s battle.Scenario, sources []source) scenario.Match {
	m := scenario.Match{Scenario: s}
	for i, d := range sources[:min(len(sources), len(m.Doctrines))] {
		if d.Text != "" {
			m.Doctrines[i] = doctrine.Salvage(d.Name, d.Text)
		}
	}
	return m
}

// Of records the phases played so far.
func Of(t *timeline.Timeline) (*replay.Recording, error) { return new(Recorder).CatchUp(t) }

// Recorder keeps the recording of one battle up to date, at the cost of only its new phases. The zero value is ready.
type Recorder struct {
	recording *replay.Recording
	packer    *packer
}

// CatchUp records the phases that t has gained since the last call. It returns the same recording each time.
func (r *Recorder) CatchUp(t *timeline.Timeline) (*replay.Recording, error) {
	if r.recording == nil {
		begun, err := begin(t)
		if err != nil {
			return nil, err
		}
		r.recording, r.packer = begun, newPacker()
	}
	recording := r.recording
	recording.Framed, recording.Finished, recording.Summary = true, t.Over(), narration.Summary(t.Latest())
	for _, frame := range t.Frames()[recording.Len():] {
		packed, err := r.packer.pack(frame)
		err = cmp.Or(err, replay.Append(recording, append([]battle.Command{}, frame.Orders()...), digest(frame)))
		if err != nil {
			return nil, err
		}
		recording.Attach(packed)
	}
	return recording, nil
}

// begin returns the recording of a battle's set-up.
func begin(t *timeline.Timeline) (*replay.Recording, error) {
	m, start := t.Match, t.State(0)
	recorded := setup{Scenario: m.Scenario, Doctrines: make([]source, len(m.Ships)), Map: start.Terrain, Start: start}
	recorded.Captain, recorded.Mission = m.Captain, m.Mission
	for i := range m.Ships {
		if d := m.Doctrines[i]; d != nil && d != doctrine.Standard() {
			recorded.Doctrines[i] = source{d.Name, d.Text.Content}
		}
	}
	return replay.New(Mode, rulesVersion, m.Seed, recorded)
}

// Restore returns the battle, to be watched or played on. The error names the first phase that makes no sense.
func Restore(recording *replay.Recording) (*timeline.Timeline, error) {
	if !recording.Framed {
		return restoreVersion1(recording)
	}
	return restore(recording, func(*battle.Frame) bool { return true })
}

// Verify plays a recording again by its commands alone. The error names the first
// phase that cannot be played or comes out differently.
func Verify(recording *replay.Recording) (err error) {
	if !recording.Framed {
		_, err = restoreVersion1(recording)
		return err
	}
	_, err = restore(recording, func(stored *battle.Frame) bool {
		played := stored.Before.Next(stored.Commands)
		return played.After.Hash() == stored.After.Hash() && digest(played) == digest(stored)
	})
	return err
}

// restore unpacks each frame, and holds it to its digest and to a further test.
func restore(recording *replay.Recording, sound func(*battle.Frame) bool) (*timeline.Timeline, error) {
	recorded, err := replay.Setup[setup](recording, rulesVersion)
	if err != nil {
		return nil, err
	}
	recorded.Seed = recording.Seed
	start, err := recorded.start()
	if err != nil {
		return nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	t, frames := timeline.From(
		withDoctrines(recorded.Scenario, recorded.Doctrines),
		start,
	), newUnpacker(
		recording.Frames(),
	)
	t.Match.Captain, t.Match.Mission = recorded.Captain, recorded.Mission
	err = replay.Play(recording, func(orders []battle.Command) (replay.Digest, error) {
		if t.Over() {
			return replay.Digest{}, lang.P("battle.record.after-end")
		}
		background.Share()
		frame, err := frames.unpack(t.Latest(), orders)
		if err != nil {
			return replay.Digest{}, err
		}
		if !sound(frame) {
			return replay.Digest{}, lang.P("battle.record.differs")
		}
		t.Add(frame)
		return digest(frame), nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// start lays the recorded first state over the one that today's rules would make.
func (s *setup) start() (*battle.State, error) {
	placed := s.Scenario
	placed.Bodies = s.Map
	if err := placed.Validate(); err != nil {
		return nil, err
	}
	fresh, err := battle.New(s.Scenario)
	if err != nil {
		return nil, err
	}
	fresh.Terrain = s.Map
	return patched(fresh, s.Start, 0)
}
