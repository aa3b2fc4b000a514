package narration

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// remarkable are the causes that a bot speaks up about, the most pressing first.
var remarkable = []crew.Cause{
	crew.SentThere, crew.MissileNear, crew.ModuleBurning, crew.BotBroken, crew.Escape, crew.ModuleDamaged,
	crew.UsedMarkers, crew.Evade, crew.NoFresherModule, crew.AwaitPower, crew.RegainControl, crew.BringToBear,
	crew.CloseRange, crew.OpenRange, crew.GoodLaunch,
}

// wordings is how many ways there are to make each remark.
const wordings = 2

// Remark returns what one of a side's bots says in a phase: the most pressing of the reasons
// that are new. Without any, bot is crew.NoBot.
func Remark(frame *timeline.Frame, side battle.Side) (bot int, remark lang.Phrase) {
	bot = crew.NoBot
	best := len(remarkable)
	for i, before := range frame.Before.Crews[side] {
		decision := frame.Decision(side, i)
		if decision == nil || decision.Reason.Cause == before.Reason.Cause && decision.Job.At == before.Job.At {
			continue
		}
		if rank := slices.Index(remarkable, decision.Reason.Cause); rank >= 0 && rank < best {
			key := "remark." + decision.Reason.Cause.String() + "." + lang.N((frame.After.Played+i)%wordings)
			bot, best, remark = i, rank, fill(key, frame.Before, side, decision.Reason)
		}
	}
	return bot, remark
}
