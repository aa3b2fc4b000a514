package battle

import (
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

type power = [ship.Systems]int

func TestPumpedPowerServesTheQueueInOrderAndThenBalances(t *testing.T) {
	r := newRig(t)
	r.own.Power = power{0, 1, 1}
	r.Bot(gunner).Need = crew.Need{System: ship.Guns, Level: 2}
	r.Bot(gunner2).Need = crew.Need{System: ship.Guns, Level: 2}
	r.step(nil)
	forGuns := ship.Request{System: ship.Guns, Bot: gunner, Since: 1}
	want(t, "the one request for Guns", one[PowerRequested](r).Request, forGuns)

	r.Bot(scientist).Need = crew.Need{System: ship.Shields, Level: 2}
	r.do(engineer, engine1, crew.Job{Action: crew.Pump, Points: 3})
	r.step(loaded{forCheck: passed()})
	for i, to := range []ship.System{ship.Guns, ship.Shields, ship.HelmPower} {
		moved := all[PowerMoved](r)[i]
		want(t, "receiver", moved.To, to)
		want(t, "granted", moved.Granted, i < 2)
	}
	want(t, "power", r.own.Power, power{1, 2, 2})
	want(t, "open requests", r.own.Queue.Len, 0)
}

func TestSparePowerGoesWhereOrderedAndNeverPastSize(t *testing.T) {
	r := newRig(t)
	r.own.Power = power{3, 4, 3}
	r.do(engineer, engine1, crew.Job{Action: crew.Pump, Points: 3, Spare: crew.Choose(ship.HelmPower)})
	r.step(loaded{forCheck: passed()})
	want(t, "first receiver", all[PowerMoved](r)[0].To, ship.HelmPower)
	want(t, "power", r.own.Power, power{4, 4, 4})
}

func TestTransferTakesFromTheFullestSystemWithoutARequest(t *testing.T) {
	r := newRig(t)
	r.own.Power = power{0, 3, 2}
	r.Bot(pilot).Need = crew.Need{System: ship.HelmPower, Level: 1}
	r.Bot(gunner).Need = crew.Need{System: ship.Guns, Level: 4}
	r.do(engineer, engine1, crew.Job{Action: crew.Transfer})
	r.step(loaded{forCheck: passed()})
	want(t, "power", r.own.Power, power{1, 3, 1})
	want(t, "donor", one[PowerMoved](r).From, ship.Shields)
}

func TestRoundBegins(t *testing.T) {
	r := newRig(t)
	r.Played = 6
	r.own.Power, r.enemy.Power = power{0, 2, 0}, power{}
	for _, id := range []ship.ModuleID{engine1, engine2, engine3} {
		r.enemy.Modules[id].Damage = 1
	}
	for _, bot := range []ecs.ID{scientist, their(scientist)} {
		r.do(bot, science1, crew.Job{Action: crew.Scan})
	}
	r.step(loaded{forInitiative: {1}, forCheck: append(passed(), passed()...)})
	want(t, "power", r.own.Power, power{1, 2, 1})
	want(t, "power without an Engine", r.enemy.Power, power{})
	want(t, "event", one[RoundBegan](r), RoundBegan{Round: 2, First: team.Right})
	want(t, "side that acts first", all[Checked](r)[0].Ship, r.enemy.ID)
}

func TestRoundEndsAfterPhaseSixOnly(t *testing.T) {
	r := newRig(t)
	r.Played = 4
	r.own.Power, r.own.Speed, r.own.Scans, r.own.Modules[engine1].UsedMarkers = power{0, 2, 4}, 2, 2, 3
	r.step(nil)
	want(t, "power", r.own.Power, power{0, 2, 4})
	r.step(nil)
	want(t, "power", r.own.Power, power{0, 1, 3})
	want(t, "course", r.own.Course, space.Course{Hex: space.Hex{Q: 4}, Speed: 1})
	want(t, "markers", r.own.Modules[engine1].UsedMarkers, 0)
	want(t, "Scans", r.own.Scans, 2)
}
