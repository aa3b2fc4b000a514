package voyage

import (
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/modules/battle/internal/campaign"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
)

var (
	goodNews = audio.Melody(audio.Bell, 0.1, 0.09, 523, 659, 784)
	badNews  = audio.Melody(audio.Reed, 0.08, 0.14, 294, 262, 196)
	fanfare  = audio.Melody(audio.Bell, 0.16, 0.17, 392, 523, 659, 784, 659, 784, 1047)
	silence  = audio.NewCue()
)

// cueOf returns the sound of an action that has led to a state.
func cueOf(v *campaign.Voyage, action campaign.Action) *audio.Cue {
	switch {
	case v.Stage == campaign.Ended && v.Ending == campaign.Won:
		return fanfare
	case v.Stage == campaign.Ended:
		return sound.End
	case action.Verb == campaign.Continue:
		return silence
	case action.Verb == campaign.Jump:
		return sound.Jump
	case action.Verb == campaign.Choose && v.Last().Swing < 0:
		return badNews
	case action.Verb == campaign.Choose, action.Verb == campaign.KeepPrize, action.Verb == campaign.Hire:
		return goodNews
	case action.Verb == campaign.Sell, action.Verb == campaign.SellPrize, action.Verb == campaign.SellEscort:
		return sound.Marker
	}
	return sound.Repair
}
