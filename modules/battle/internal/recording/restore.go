package recording

import (
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Restore returns the battle, to be watched or played on. The error names the first phase that makes no sense.
func Restore(recording *replay.Recording) (*timeline.Timeline, error) {
	if !recording.Framed {
		return restoreVersion1(recording)
	}
	m, start, err := readSetup(recording)
	if err != nil {
		return nil, err
	}
	t := timeline.From(m, start)
	err = readFrames(recording, start, func(frame *battle.Frame) error {
		t.Add(frame)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Verify plays a recording again by its commands alone. The error names the first
// phase that cannot be played or comes out differently.
func Verify(recording *replay.Recording) error {
	if !recording.Framed {
		_, err := restoreVersion1(recording)
		return err
	}
	_, start, err := readSetup(recording)
	if err != nil {
		return err
	}
	return readFrames(recording, start, func(stored *battle.Frame) error {
		played := stored.Before.Next(stored.Commands)
		if played.After.Hash() != stored.After.Hash() || digest(played) != digest(stored) {
			return lang.P("battle.record.differs")
		}
		return nil
	})
}

func readSetup(recording *replay.Recording) (m scenario.Match, start *battle.State, err error) {
	recorded, err := replay.Setup[setup](recording, rulesVersion)
	if err != nil {
		return m, nil, err
	}
	recorded.Seed = recording.Seed
	start, err = recorded.start()
	if err != nil {
		return m, nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	m = withDoctrines(recorded.Scenario, recorded.Doctrines)
	m.Captain, m.Mission = recorded.Captain, recorded.Mission
	return m, start, nil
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

func withDoctrines(s battle.Scenario, sources []source) scenario.Match {
	m := scenario.Match{Scenario: s}
	for i, d := range sources[:min(len(sources), len(m.Doctrines))] {
		if d.Text != "" {
			m.Doctrines[i] = doctrine.Salvage(d.Name, d.Text)
		}
	}
	return m
}

// readFrames unpacks each frame, hands it on, and holds it to its digest.
func readFrames(recording *replay.Recording, s *battle.State, take func(*battle.Frame) error) error {
	frames := newUnpacker(recording.Frames())
	return replay.Play(recording, func(orders []battle.Command) (replay.Digest, error) {
		if s.Result.Over() {
			return replay.Digest{}, lang.P("battle.record.after-end")
		}
		background.Share()
		frame, err := frames.unpack(s, orders)
		if err != nil {
			return replay.Digest{}, err
		}
		s = frame.After
		return digest(frame), take(frame)
	})
}
