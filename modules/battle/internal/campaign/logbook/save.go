package logbook

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

const saveVersion = 1

// save is the file. The battle under way is part of it, so that the two can never disagree.
type save struct {
	Version int `json:"version"`
	// ID begins the names of its finished battles' recordings.
	ID     int64            `json:"id"`
	Voyage *campaign.Voyage `json:"voyage"`
	// Battle is the text of a recording, which shows the same phases under any later rules.
	Battle string `json:"battle,omitzero"`
}

// Save writes the book as it is.
func (b *Book) Save() error {
	file := save{Version: saveVersion, ID: b.id, Voyage: b.Voyage}
	if b.Battle != nil {
		soFar, err := b.recorder.CatchUp(b.Battle)
		if err != nil {
			return err
		}
		file.Battle = string(soFar.Encode())
	}
	return store.SaveSlot(b.slot, file)
}

// load leaves the book as it was if the file makes no sense.
func (b *Book) load(file *save) (err error) {
	v := file.Voyage
	if v == nil {
		return lang.P("voyage.damaged", "part", "voyage")
	}
	err = v.Check()
	var battle *timeline.Timeline
	if err == nil && v.Stage == campaign.Fighting {
		battle, err = restore(slotName, []byte(file.Battle))
		if err == nil && (battle.Over() || !v.Began(battle.State(0))) {
			err = lang.P("voyage.damaged", "part", "battle")
		}
	}
	if err == nil {
		b.id, b.Voyage, b.Battle = file.ID, v, battle
	}
	return err
}

func restore(name string, data []byte) (*timeline.Timeline, error) {
	decoded, err := replay.Decode(name, data)
	if err != nil {
		return nil, err
	}
	return recording.Restore(decoded)
}
