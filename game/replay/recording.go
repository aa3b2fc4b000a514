// Package replay is the recording format of every mode.
//
// A recording is a set-up, a seed and all commands, the thinkers' too, so cleverer
// thinkers never break an old one. Each step carries a [Digest] of what a player could
// see come of it. A mode chooses the types of its set-up and commands; both are
// stored as JSON and must stay readable for good.
package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/allhands/allhands/game/lang"
)

// Extension ends the names of recordings.
const Extension = ".ahrec"

// Recording is one game, whole or begun.
type Recording struct {
	// Mode is the ID of the mode that plays it.
	Mode string
	// RulesVersion says which edition of the mode's rules it was played by.
	RulesVersion int
	Seed         uint64
	// Summary is the game's line in a list, such as who played and who won.
	Summary lang.Phrase
	// Finished is false for a game that can be played on.
	Finished bool
	// Framed is set if each step also holds what happened in it, so that showing the game needs no rules.
	Framed bool

	setup json.RawMessage
	steps []step
}

type step struct {
	Commands json.RawMessage `json:"do"`
	Digest   string          `json:"digest"`
	Frame    []byte          `json:"frame,omitempty"`
}

// New starts a recording. The set-up must hold all that the game needs beside its commands.
func New[S any](mode string, rulesVersion int, seed uint64, setup S) (*Recording, error) {
	encoded, err := json.Marshal(setup)
	if err != nil {
		return nil, fmt.Errorf("recording the set-up: %w", err)
	}
	return &Recording{Mode: mode, RulesVersion: rulesVersion, Seed: seed, setup: encoded}, nil
}

// Append adds a step: its commands, and the digest of their outcome.
func Append[C any](r *Recording, commands C, outcome Digest) error {
	encoded, err := json.Marshal(commands)
	if err != nil {
		return fmt.Errorf("recording step %d: %w", len(r.steps)+1, err)
	}
	r.steps = append(r.steps, step{Commands: encoded, Digest: outcome.String()})
	return nil
}

// Attach gives the last step of a Framed recording its frame, in the mode's own encoding.
func (r *Recording) Attach(frame []byte) { r.steps[len(r.steps)-1].Frame = frame }

// Frames returns what was attached to each step.
func (r *Recording) Frames() (frames [][]byte) {
	for _, step := range r.steps {
		frames = append(frames, step.Frame)
	}
	return frames
}

// Clone returns a copy that later steps do not change.
func (r *Recording) Clone() *Recording {
	clone := *r
	clone.steps = slices.Clone(r.steps)
	return &clone
}

// Len returns the number of steps.
func (r *Recording) Len() int { return len(r.steps) }

// Continues reports whether r holds all of an earlier recording of the same game.
// That one may have stopped within a step, if a step's commands are a list.
func (r *Recording) Continues(earlier *Recording) bool {
	sameGame := r.Mode == earlier.Mode && r.RulesVersion == earlier.RulesVersion && r.Seed == earlier.Seed &&
		bytes.Equal(r.setup, earlier.setup)
	if !sameGame || r.Len() < earlier.Len() {
		return false
	}
	for i, then := range earlier.steps {
		now := r.steps[i].Commands
		if bytes.Equal(now, then.Commands) && bytes.Equal(r.steps[i].Frame, then.Frame) {
			continue
		}
		begun, isList := bytes.CutSuffix(then.Commands, []byte("]"))
		return i == earlier.Len()-1 && isList && bytes.HasPrefix(now, slices.Concat(begun, []byte(",")))
	}
	return true
}

// Setup returns the set-up, unless the recording needs rules above newestRules.
// The file may have been forged, so the caller must still check the values.
func Setup[S any](r *Recording, newestRules int) (S, error) {
	var setup S
	if r.RulesVersion > newestRules {
		return setup, lang.P("replay.newer-rules", "version", lang.N(r.RulesVersion), "newest", lang.N(newestRules))
	}
	if err := json.Unmarshal(r.setup, &setup); err != nil {
		return setup, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	return setup, nil
}

// Play hands each step's commands to play, which returns the digest of their outcome.
// The error names the first step that cannot be played or that comes out differently.
func Play[C any](r *Recording, play func(commands C) (Digest, error)) error {
	for i, recorded := range r.steps {
		var commands C
		var outcome Digest
		err := json.Unmarshal(recorded.Commands, &commands)
		if err == nil {
			outcome, err = play(commands)
		}
		if err != nil {
			return lang.P("replay.bad-step", "step", lang.N(i+1)).With("cause", lang.Of(err))
		}
		if outcome.String() != recorded.Digest {
			return lang.P("replay.differs", "step", lang.N(i+1), "steps", lang.N(len(r.steps)))
		}
	}
	return nil
}
