package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/space"
	"github.com/allhands/allhands/ship/team"
)

const enemy = own + crew.IDsPerShip

func takeChair(t testing.TB, d *gametest.Driver, m scenario.Match, options Options) *Screen {
	options.Captain = true
	s, err := Launch(d.App, m, options)
	if err != nil {
		t.Fatal(err)
	}
	s.live = odds.NewLive(1)
	d.Open(s)
	return s
}

func duel(class string) scenario.Match {
	return scenario.New(ship.Class(class), ship.Class("frigate"), 11)
}

// playUntil plays fast, through every pause, and looks at each frame.
func playUntil(d *gametest.Driver, s *Screen, done func() bool) {
	for s.play.Clock.Speed = 16; s.play.Finale() < 1 && !done(); d.Wait(0) {
		s.play.Clock.Paused = false
	}
	s.play.Clock.Paused = true
}

func roomOnScreen(s *Screen, id ecs.ID, room ship.ModuleID) pixel.Vec {
	return s.roomSpot(s.play.Moment(), id, room).At(0.15, 0.15)
}

func TestACaptainCommandsByPointingAndIsAnsweredAtOnce(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language)
		s := takeChair(t, d, duel("boarder"), Options{})
		d.CheckLayout("the opening")
		answered := func(order string) {
			t.Helper()
			if !d.Sees(d.App.UI().Say(s.answer.Says)) || s.answer.Bot == 0 {
				t.Errorf("%s was not answered: %q", order, d.Texts())
			}
			d.CheckLayout(order)
			s.answerLeft = 0
		}
		mark, foe := space.Hex{Q: 9, R: 2}, s.standing().Ship(enemy)
		helm, engine := foe.Hull.OfKind(ship.Helm)[0], s.standing().Ship(own).Hull.OfKind(ship.Engine)[0]

		d.MoveTo(s.view.Camera.ToScreen(stage.HexCentre(mark)))
		path := s.chair().Plot(own, mark)
		d.Find(d.T("point.course", "count", lang.N(len(path.Hexes)), "chance", lang.N(path.Chance.Percent())))
		for range 2 {
			d.Send(ui.Input{Left: ui.MouseButton{Down: true, Pressed: true}})
			d.Send(ui.Input{Left: ui.MouseButton{Released: true}})
		}
		d.Wait(0)
		d.Find(d.T("console.station"))
		d.Wait(2 * time.Second)
		d.ClickAt(s.view.Camera.ToScreen(stage.HexCentre(mark)))
		answered("a course")
		d.ClickAt(s.view.Camera.ToScreen(stage.HexCentre(foe.Hex)))
		answered("a target")
		d.ClickAt(roomOnScreen(s, enemy, helm))
		d.CheckLayout("a room's menu")
		d.Click(d.App.UI().Say(lang.P("room.board").With("module", foe.Hull.Modules[helm].Phrase())))
		answered("boarding")
		d.ClickAt(s.meters[team.Left].power[ship.Shields].At(0.95, 0.5))
		answered("power")
		d.ClickAt(botOnScreen(s, pilot))
		d.ClickAt(roomOnScreen(s, own, engine))
		answered("an errand")
		d.Click(d.T("console.hold"))
		answered("holding")

		playUntil(d, s, func() bool { return s.play.Begun() > 0 })
		yes, after := crew.Choose(true), s.play.Timeline.State(1)
		want := crew.Orders{Course: crew.Choose(mark), Target: crew.Choose(enemy), Aim: crew.Choose(helm), Board: yes,
			HoldFire: yes}
		asked := slices.ContainsFunc(s.fought.Frames()[0].Orders(), func(c battle.Command) bool {
			return c.Request != nil
		})
		if got := after.Bridge(own).Orders; got != want || after.Bot(pilot).Errand.Value.Module != engine || !asked {
			t.Errorf("the crew heard %+v and %+v; asked for power: %v", got, after.Bot(pilot).Errand, asked)
		}
	}
}

func TestTheEnemysReasonsAreHiddenUntilTheEnd(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := takeChair(t, d, duel("skiff"), Options{})
	s.log.showRoutine, s.drawer = true, logDrawer
	telling := []string{"log.leaves", "log.heads", "log.requested", "log.granted", "log.targeted"}
	told := func() bool {
		return slices.ContainsFunc(s.log.lines, func(line logLine) bool {
			return line.side == team.Right && slices.ContainsFunc(telling, func(key string) bool {
				return len(line.text.Parts) > 0 && strings.HasPrefix(line.text.Parts[0].Phrase.Key, key)
			})
		})
	}
	remarks := 0
	playUntil(d, s, func() bool {
		if frame := s.play.Frame(); frame != nil && s.commanding {
			s.view.Hurried = false
			if speaker, _ := narration.Remark(frame, enemy); speaker != 0 {
				remarks++
			}
			if speaker, _, _ := s.remark(s.play.Moment(), enemy); speaker != 0 || told() {
				t.Fatalf("in phase %d a remark or the log tells what the enemy thinks", s.play.Begun())
			}
		}
		return s.play.Begun() == 6
	})
	s.drawer = noDrawer
	d.Wait(3 * time.Second)
	for _, bot := range s.standing().Crew(enemy) {
		d.MoveTo(botOnScreen(s, bot.ID))
		d.Wait(time.Second / 2)
		d.Find(bot.Name + " · " + bot.Role.Phrase().Error())
		d.ClickAt(botOnScreen(s, bot.ID))
		d.Type("n")
		if s.selection.ship == enemy {
			t.Fatalf("%+v can be inspected", s.selection)
		}
		d.Press(ui.KeyEscape, ui.KeyEscape)
	}
	position := s.play.Position()
	if d.Type(","); s.play.Position() != position || d.Sees(d.T("timeline.back")) || !s.view.Secret(enemy) ||
		remarks == 0 {
		t.Errorf("rewind or the enemy's plan is open, or its %d remarks prove nothing", remarks)
	}

	playUntil(d, s, func() bool { return false })
	end := s.play.Position()
	if d.Type(","); s.play.Position() != end-1 || !told() || s.view.Secret(enemy) {
		t.Error("after the battle, rewind or the enemy's reasons are still shut")
	}
}

func TestACrisisPausesAtTheEndOfItsPhaseUnlessItIsMuted(t *testing.T) {
	d := gametest.New(t, lang.German)
	m := scenario.New(ship.Class("frigate"), ship.Class("archer"), 11)
	s := takeChair(t, d, m, Options{})
	d.Click("16×")
	d.Click(d.T("chair.engage"))
	d.WaitFor(d.T("crisis.missile", "ship", s.standing().Ship(own).Name))
	d.CheckLayout("a crisis")
	at := s.play.Position()
	if d.Wait(time.Second); s.play.Position() != at || at != float64(s.play.Begun()) ||
		len(s.play.Frame().Before.Missiles) > 0 {
		t.Errorf("it paused at %v, and is at %v", at, s.play.Position())
	}
	d.Click(d.T("alarms.this"))
	d.Click(d.T("tool.alarms.tip"))
	d.CheckLayout("the alarms")
	data, _ := d.App.Store.Read(alarmsFile)
	if strings.Join(strings.Fields(string(data)), "") != `{"version":1,"muted":["missile"]}` {
		t.Errorf("saved %s", data)
	}

	s = takeChair(t, d, m, Options{})
	playUntil(d, s, func() bool {
		return s.notice != nil && s.notice.alarm == crew.Choose(captain.Missile) || s.play.Position() > at
	})
	if s.play.Position() <= at {
		t.Error("a muted alarm paused")
	}
}

func TestOrdersGoToOneShipOfAFleetOrToAll(t *testing.T) {
	d := gametest.New(t, lang.German)
	m := duel("frigate")
	m.SetFleet(team.Left, slices.Repeat([]*ship.Hull{ship.Class("boarder")}, battle.MaxFleet)...)
	s := takeChair(t, d, m, Options{})
	holding := func() (ships []int) {
		for i, each := range s.standing().Ships {
			if s.chair().Orders(each.ID).HoldFire.Value {
				ships = append(ships, i)
			}
		}
		return ships
	}
	d.Type("3")
	d.Type("h")
	one := holding()
	d.Type("1")
	d.Click(d.T("console.all"))
	d.Type("h")
	d.CheckLayout("a fleet's console")
	if !slices.Equal(one, []int{2}) || !slices.Equal(holding(), []int{0, 1, 2, 3, 4, 5}) {
		t.Errorf("first %v held their fire, then %v", one, holding())
	}
}

func TestACallerThatKeepsTheBattleHearsOfEachPhaseAndGetsTheResult(t *testing.T) {
	d := gametest.New(t, lang.English)
	var heard []int
	var result *timeline.Timeline
	s := takeChair(t, d, duel("skiff"), Options{
		AfterPhase: func(t *timeline.Timeline) { heard = append(heard, t.Len()) },
		Choices: func(t *timeline.Timeline) []Choice {
			return []Choice{{Label: lang.Plain("Onward"), Do: func() { result = t }}}
		},
	})
	playUntil(d, s, func() bool { return false })
	s.play.Seek(1)
	s.giveOrders(own, crew.Orders{Flee: crew.Choose(true)})
	playUntil(d, s, func() bool { return false })
	d.Click("Onward")
	if result != s.play.Timeline || len(heard) != result.Len() || heard[len(heard)-1] != result.Len() {
		t.Errorf("heard of %v, and the result is %+v", heard, result)
	}
}

func TestEachTutorialCanBeFollowedByClickingWhatItPointsAt(t *testing.T) {
	for i, m := range mission.Builtins()[:mission.Tutorials] {
		d := gametest.New(t, []lang.Code{lang.German, lang.English}[i%2])
		s := takeChair(t, d, m.Match(3), Options{Mission: m})
		for n := range m.Steps {
			playUntil(d, s, func() bool { return s.coach.up })
			step := s.coach.showing()
			if step == nil {
				t.Fatalf("%s: step %d never came", m.Name, n+1)
			}
			d.Wait(2 * time.Second)
			d.CheckLayout(m.Name)
			for clicks := 0; s.coach.showing() == step; clicks++ {
				switch {
				case clicks == 2:
					t.Fatalf("%s: step %d is not done", m.Name, n+1)
				case step.Until == mission.Read:
					d.Click(d.T("coach.next"))
				case s.roomMenu.ship != 0:
					d.Click(d.App.UI().Say(s.offers()[map[mission.Deed]int{mission.Aim: 1}[step.Until]].label))
				default:
					d.ClickAt(s.placeFor(s.play.Moment(), step).Centre())
				}
			}
		}
		playUntil(d, s, func() bool { return false })
		d.CheckLayout(m.Name + "'s result")
		d.Find(d.T("mission.won"))
		if progress, _ := mission.LoadProgress(d.App.Store); progress.Stars[m.Name] != m.Earned(s.fought.Latest()) {
			t.Errorf("%s: kept %v", m.Name, progress.Stars)
		}
	}
}

// BenchmarkFleetFrame is update plus draw for the captain of 6 Frigates against 6, at 1280×720.
func BenchmarkFleetFrame(b *testing.B) {
	d := gametest.New(b, lang.English)
	d.Screen = game.Screen{Width: 1280, Height: 720, Density: 1}
	m := duel("frigate")
	for side := range team.Sides {
		m.SetFleet(side, slices.Repeat([]*ship.Hull{ship.Class("frigate")}, battle.MaxFleet)...)
	}
	s := takeChair(b, d, m, Options{})
	d.MoveTo(pixel.V(640, 300))
	b.ReportAllocs()
	for b.Loop() {
		s.play.Clock.Paused = false
		if d.Send(ui.Input{}); s.play.InLastPhase() {
			s = takeChair(b, d, m, Options{})
		}
	}
}

func TestAMissileAlarmLeavesTheOrdersWithTheirShipAndItsButtonInPlace(t *testing.T) {
	d := gametest.New(t, lang.English)
	m := scenario.New(ship.Class("frigate"), ship.Class("archer"), 11)
	m.SetFleet(team.Left, ship.Class("frigate"), ship.Class("frigate"))
	for first := range 2 {
		s := takeChair(t, d, m, Options{})
		s.focus(crew.ShipID(first))
		playUntil(d, s, func() bool { return s.notice != nil && s.notice.alarm.Given })
		d.Wait(0)
		if s.notice.alarm.Value != captain.Missile || s.flagship() != crew.ShipID(first) {
			t.Fatalf("after %+v the orders go to ship %d", s.notice, s.flagship())
		}
		before := d.Find(d.T("chair.continue"))
		s.giveOrders(s.flagship(), crew.Orders{Range: crew.Choose(3)})
		if d.Wait(0); d.Find(d.T("chair.continue")) != before {
			t.Error("a standing order has moved the button")
		}
	}
}
