package captain

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
)

const own, enemy, pilot ecs.ID = 1, 1 + crew.IDsPerShip, 2

// seat returns the left side's chair in a duel in open space, with the ships at rest and facing each other.
func seat(t *testing.T, class string, apart int) *Chair {
	s := battle.Duel(ship.Class(class), ship.Class("frigate"), 5)
	s.Region = space.Open
	s.Ships[0].Start = crew.Choose(space.Course{})
	for role := range ship.Roles {
		s.Ships[0].Crew = append(s.Ships[0].Crew, battle.Recruit{Role: role}, battle.Recruit{Role: role})
	}
	s.Ships[1].Start = crew.Choose(space.Course{Hex: space.Hex{Q: apart}, Heading: space.Astern})
	s.Ships[1].Orders.HoldFire = crew.Choose(true)
	state, err := battle.New(s)
	if err != nil {
		t.Fatal(err)
	}
	return &Chair{Limits: LeftOnly(&s), Thinker: &battle.Thinker{}, State: state}
}

func playPhase(t *testing.T, c *Chair) *battle.Frame {
	frame := c.State.Next(c.Thinker.Think(c.State, c.Commands...))
	if happened[battle.Refused](frame) {
		t.Errorf("one of %+v was refused", c.Commands)
	}
	c.Next(frame)
	return frame
}

func happened[E battle.Event](f *battle.Frame) bool {
	return slices.ContainsFunc(f.Events, func(e battle.Event) bool { _, is := e.(E); return is && e.Where() == own })
}

// everyOrder has each command, with the role of the bot who should answer it.
var everyOrder = []struct {
	role ship.Role
	give func(c *Chair, to, foe ecs.ID) Answer
}{
	{ship.Command, func(c *Chair, to, _ ecs.ID) Answer { return c.SetCourse(to, space.Hex{Q: 3, R: 6}) }},
	{ship.Security, (*Chair).Target},
	{ship.Security, func(c *Chair, to, foe ecs.ID) Answer { return c.Aim(to, foe, 2) }},
	{ship.Security, func(c *Chair, to, foe ecs.ID) Answer { return c.Board(to, foe, 2) }},
	{ship.Security, func(c *Chair, to, _ ecs.ID) Answer { return c.Recall(to) }},
	{ship.Security, func(c *Chair, to, _ ecs.ID) Answer { return c.Hold(to) }},
	{ship.Security, func(c *Chair, to, _ ecs.ID) Answer { return c.Fire(to) }},
	{ship.Engineering, func(c *Chair, to, _ ecs.ID) Answer { return c.AskPower(to, ship.Shields, 4) }},
	{ship.Science, func(c *Chair, to, _ ecs.ID) Answer { return c.Flee(to, true) }},
	{ship.Command, func(c *Chair, to, _ ecs.ID) Answer { return c.Send(to+1, 5) }},
}

func TestEveryOrderIsAnsweredByTheBotWhoseBusinessItIs(t *testing.T) {
	for i, order := range everyOrder {
		c := seat(t, "boarder", 20)
		answer := order.give(c, own, enemy)
		if bot := c.State.Bot(answer.Bot); bot == nil || bot.Home != own || bot.Role != order.role ||
			len(c.Commands) == 0 {
			t.Errorf("order %d: %+v from %+v, with the commands %+v", i, answer, bot, c.Commands)
		}
		for _, code := range []lang.Code{lang.English, lang.German} {
			if words := lang.For(code); words.Say(answer.Says) == "" || len(words.Missing()) > 0 {
				t.Errorf("order %d lacks %v in %s", i, words.Missing(), code)
			}
		}
		playPhase(t, c)
	}
}

func TestNoOrderReachesTheEnemyOrPassesALimit(t *testing.T) {
	for i, order := range everyOrder {
		c := seat(t, "boarder", 20)
		toEnemy := order.give(c, enemy, own)
		for ability := range Abilities {
			c.Barred[ability] = true
		}
		if barred := order.give(c, own, enemy); toEnemy.Bot != 0 || barred.Bot != 0 || len(c.Commands) > 0 {
			t.Errorf("order %d gave %+v", i, c.Commands)
		}
	}
}

func TestAnOrderTakenBackInTimeLeavesNoCommand(t *testing.T) {
	c := seat(t, "frigate", 20)
	c.Aim(own, enemy, 3)
	c.Send(pilot, 3)
	c.AskPower(own, ship.Guns, 4)
	c.Cancel(own, crew.TargetOrder)
	c.Release(pilot)
	c.AskPower(own, ship.Guns, 0)
	if len(c.Commands) > 0 {
		t.Errorf("%+v", c.Commands)
	}
}

func TestPowerIsAskedForUntilItIsThere(t *testing.T) {
	c := seat(t, "frigate", 60)
	c.AskPower(own, ship.HelmPower, 4)
	for c.Wanted(own, ship.HelmPower) > 0 && c.State.Played < 12 {
		playPhase(t, c)
	}
	if power := c.State.Ship(own).Power; power[ship.HelmPower] != 4 || len(c.Commands) > 0 {
		t.Errorf("after %d phases there is %v, and the chair asks %+v", c.State.Played, power, c.Commands)
	}
}

func TestHeldGunsFillAndAVolleyEndsTheOrder(t *testing.T) {
	c := seat(t, "frigate", 4)
	c.Hold(own)
	for told := false; !told; {
		frame := playPhase(t, c)
		if happened[battle.Fired](frame) || happened[battle.MissileLaunched](frame) || frame.After.Played > 40 {
			t.Fatalf("in phase %d the ship fired, or was still not ready", frame.After.Played)
		}
		told = slices.ContainsFunc(c.Crises(frame), func(crisis Crisis) bool { return crisis.Alarm == GunsReady })
	}
	c.Fire(own)
	for fired := false; !fired && !c.State.Result.Over(); {
		frame := playPhase(t, c)
		fired = happened[battle.Fired](frame) || happened[battle.MissileLaunched](frame)
		if fired == c.Orders(own).HoldFire.Given {
			t.Fatalf("fired %v, with the order %+v", fired, c.Orders(own).HoldFire)
		}
	}
}

func TestAShipAtAnySpeedReachesAnyMarkAboutWhenItsPilotSaid(t *testing.T) {
	flights, off := 0, 0
	for i := range 3 * 7 * 7 {
		c, place := seat(t, "frigate", 200), space.Hex{Q: i%7*3 - 9, R: i/7%7*2 - 6}
		c.State.Ship(own).Speed = 1 + i/49
		path := c.Plot(own, place)
		c.SetCourse(own, place)
		for c.Orders(own).Course.Given && c.State.Played < longestPath {
			playPhase(t, c)
		}
		if !path.Arrives || path.Chance <= 0 || path.Chance > ship.Certain || c.Orders(own).Course.Given {
			t.Errorf("to %v at Speed %d: %+v, and the ship is at %v", place, 1+i/49, path, c.State.Ship(own).Hex)
		}
		flights, off = flights+1, off+max(c.State.Played-len(path.Hexes), len(path.Hexes)-c.State.Played)
	}
	if off > flights {
		t.Errorf("the pilot was out by %d phases in %d flights", off, flights)
	}
}

func TestCrisesAreThoseOfTheCaptainsShips(t *testing.T) {
	c := seat(t, "frigate", 20)
	for _, id := range []ecs.ID{own, enemy} {
		after := c.State.Clone()
		after.Ship(id).Modules[1].Burning, after.Ship(id).Modules[2].Breached = true, true
		after.Missiles = append(after.Missiles, space.Missile{Target: id})
		frame := &battle.Frame{Before: c.State, After: after, Events: []battle.Event{
			battle.BotLost{On: battle.On{Ship: id}, Bot: id + 1},
			battle.Teleported{On: battle.On{Ship: own + enemy - id},
				To: crew.Place{Ship: id, At: after.Bot(id + 1).At}},
		}}
		var alarms []Alarm
		for _, crisis := range c.Crises(frame) {
			alarms = append(alarms, crisis.Alarm)
		}
		want := map[ecs.ID][]Alarm{own: {Boarders, BotLost, Fire, Breach, Missile}}[id]
		if !slices.Equal(alarms, want) {
			t.Errorf("on ship %d: %v, want %v", id, alarms, want)
		}
	}
}

func TestAShipKeepsItsStationWithoutAnAlarmUntilItGetsACourse(t *testing.T) {
	c, station := seat(t, "frigate", 200), space.Hex{Q: -3}
	c.KeepStation(own, station)
	for range 30 {
		frame := playPhase(t, c)
		if off := c.State.Ship(own).Hex.Distance(station); off > 3*StationRadius || len(c.Crises(frame)) > 0 {
			t.Fatalf("in phase %d it is %d hexes off, with %v", c.State.Played, off, c.Crises(frame))
		}
	}
	if c.SetCourse(own, space.Hex{Q: 30}); c.Station(own).Given {
		t.Error("a course did not end the station")
	}
}

func TestARecalledBoarderSaysWhetherItCanCome(t *testing.T) {
	for hexes, want := range map[int]string{2: "answer.recall", 20: "answer.recall.far"} {
		c := seat(t, "boarder", 20)
		home, abroad := c.State.Ship(own), c.State.Ship(enemy)
		home.Speed, abroad.Speed, abroad.Hex = 0, 0, home.Hex.Moved(home.Heading, hexes)
		boarder := &c.State.Crew(own)[4]
		boarder.Arrive(crew.Place{Ship: enemy, At: abroad.Hull.Modules[0].Floor[0]})
		if answer := c.Recall(own); answer.Says.Key != want || answer.Bot != boarder.ID {
			t.Errorf("from %d hexes: %+v", hexes, answer)
		}
	}
}
