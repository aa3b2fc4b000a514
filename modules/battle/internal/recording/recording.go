// Package recording turns a battle into a recording and back. A recording of a battle
// that is not over is a saved game.
//
// A recording holds each frame, so watching it runs no rules. One of version 1 holds only commands,
// and is played again by the classic rules.
package recording

import (
	"cmp"
	"iter"
	"slices"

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

// Of records the phases played so far.
func Of(t *timeline.Timeline) (*replay.Recording, error) { return new(Recorder).CatchUp(t) }

// Recorder keeps the recording of one battle up to date, at the cost of only its new phases. The zero value is ready.
type Recorder struct {
	recording *replay.Recording
	packer    *packer
}

// CatchUp records the phases that t has gained since the last call. It returns the same recording each time.
func (r *Recorder) CatchUp(t *timeline.Timeline) (*replay.Recording, error) {
	recorded := 0
	if r.recording != nil {
		recorded = r.recording.Len()
	}
	return r.Record(t.Match, t.State(recorded), slices.Values(t.Frames()[recorded:]))
}

// Record adds the frames that follow a state: the battle's first, or the last one recorded.
func (r *Recorder) Record(m scenario.Match, s *battle.State, next iter.Seq[*battle.Frame]) (*replay.Recording, error) {
	if r.recording == nil {
		begun, err := begin(m, s)
		if err != nil {
			return nil, err
		}
		r.recording, r.packer = begun, newPacker()
	}
	recording := r.recording
	for frame := range next {
		packed, err := r.packer.pack(frame)
		err = cmp.Or(err, replay.Append(recording, append([]battle.Command{}, frame.Orders()...), digest(frame)))
		if err != nil {
			return nil, err
		}
		recording.Attach(packed)
		s = frame.After
	}
	recording.Framed, recording.Finished, recording.Summary = true, s.Result.Over(), narration.Summary(s)
	return recording, nil
}

// begin returns the recording of a battle's set-up.
func begin(m scenario.Match, start *battle.State) (*replay.Recording, error) {
	recorded := setup{Scenario: m.Scenario, Doctrines: make([]source, len(m.Ships)), Map: start.Terrain, Start: start}
	recorded.Captain, recorded.Mission = m.Captain, m.Mission
	for i := range m.Ships {
		if d := m.Doctrines[i]; d != nil && d != doctrine.Standard() {
			recorded.Doctrines[i] = source{d.Name, d.Text.Content}
		}
	}
	return replay.New(Mode, rulesVersion, m.Seed, recorded)
}
