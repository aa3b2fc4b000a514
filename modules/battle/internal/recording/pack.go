package recording

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/modules/battle"
)

// storedFrame is a phase as JSON. Its keys are the tags of the game's types, which the kept recordings pin.
type storedFrame struct {
	// Thoughts are the crews' commands, less the decisions to carry on just as before.
	Thoughts []battle.Command `json:"thoughts,omitempty"`
	Events   []storedEvent    `json:"events,omitempty"`
	// After lacks the ships, bridges and bots that the phase has not changed.
	After *battle.State `json:"after"`
}

// packer compresses frames as one stream, so that each draws on those before it. As plain JSON, a duel
// would take half a megabyte.
type packer struct {
	packed bytes.Buffer
	stream *flate.Writer
}

func newPacker() *packer {
	p := &packer{}
	p.stream, _ = flate.NewWriter(&p.packed, flate.DefaultCompression) // only a wrong level is an error
	return p
}

// pack returns the next piece of the stream.
func (p *packer) pack(frame *battle.Frame) ([]byte, error) {
	before, after := frame.Before, *frame.After
	after.Ships, after.Bridges = changed(before.Ships, after.Ships), changed(before.Bridges, after.Bridges)
	after.Bots = changed(before.Bots, after.Bots)
	stored := storedFrame{After: &after}
	for _, c := range frame.Commands {
		if !c.FromPlayer() && (c.Decision == nil || *c.Decision != carryOn(before.Bot(c.Decision.Bot))) {
			stored.Thoughts = append(stored.Thoughts, c)
		}
	}
	for _, event := range frame.Events {
		if _, refused := event.(battle.Refused); !refused {
			stored.Events = append(stored.Events, storedEvent{event})
		}
	}
	p.packed.Reset()
	if err := json.NewEncoder(p.stream).Encode(stored); err != nil {
		return nil, err
	}
	err := p.stream.Flush()
	return slices.Clone(p.packed.Bytes()), err
}

func changed[T interface {
	comparable
	ecs.Component
}](before, after ecs.Store[T]) (entities ecs.Store[T]) {
	for i := range after {
		if after[i] != before[i] {
			entities = append(entities, after[i])
		}
	}
	return entities
}

// carryOn returns the decision that changes nothing.
func carryOn(bot *crew.Bot) crew.Decision {
	return crew.Decision{Bot: bot.ID, Job: bot.Job, Need: bot.Need, Reason: bot.Reason}
}
