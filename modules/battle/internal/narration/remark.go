package narration

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
)

// remarkable are the causes that a bot speaks up about, the most pressing first.
var remarkable = []crew.Cause{
	crew.SentThere, crew.Hurt, crew.ShieldsLow, crew.Intruder, crew.Wreck, crew.Defender, crew.AvoidCrash,
	crew.ModuleBreached, crew.ModuleBurning, crew.BotBroken, crew.Escape, crew.Flank, crew.SternShot, crew.TakeCover,
	crew.GuardStern, crew.ScreenFriend, crew.MissileNear, crew.ModuleDamaged, crew.UsedMarkers, crew.Evade,
	crew.MakeForPlace, crew.FireHeld, crew.NoFresherModule, crew.AwaitPower, crew.RegainControl, crew.LeaveArc,
	crew.BringToBear, crew.GainSpeed, crew.CloseRange, crew.OpenRange, crew.GoodLaunch,
}

// wordings is how many ways there are to make each remark.
const wordings = 2

// Remark returns what one bot of a ship's crew says in a phase: the most pressing of the reasons
// that are new. Without any, bot is 0.
func Remark(frame *battle.Frame, home ecs.ID) (bot ecs.ID, remark lang.Phrase) {
	best := len(remarkable)
	for _, before := range frame.Before.Crew(home) {
		decision := frame.Decision(before.ID)
		if decision == nil || decision.Reason.Cause == before.Reason.Cause && decision.Job.At == before.Job.At {
			continue
		}
		// A bot that acts in character says so, ahead of all but an answer to the player.
		if trait := traitOf(&before, decision.Reason); trait != nil && before.Reason.Trait == 0 && best > 1 {
			bot, best, remark = before.ID, 1, lang.P("trait."+trait.Name+".remark", "since", trait.Since)
		}
		// Somebody leaves a marker in nearly every phase, and would leave no word for the pilot.
		cause := decision.Reason.Cause
		if (cause == crew.UsedMarkers || cause == crew.NoFresherModule) && frame.After.Played%3 != 0 {
			continue
		}
		if rank := slices.Index(remarkable, cause); rank >= 0 && rank < best {
			key := "remark." + cause.String() + "." + lang.N((frame.After.Played+int(before.ID))%wordings)
			bot, best, remark = before.ID, rank, fill(key, frame.Before, before.Ship, decision.Reason)
		}
	}
	return bot, remark
}
