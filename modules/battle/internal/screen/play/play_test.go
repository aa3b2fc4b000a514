package play

import (
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/recording"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/screen/debrief"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// The left ship of a duel, and its first pilot and first engineer if it is a Frigate.
const own, pilot, engineer ecs.ID = 1, 2, 4

func launch(t testing.TB, d *gametest.Driver, class string) *Screen {
	return launchMatch(t, d, scenario.New(ship.Class(class), ship.Class("destroyer"), 11))
}

func launchMatch(t testing.TB, d *gametest.Driver, m scenario.Match) *Screen {
	s, err := Launch(d.App, m, Options{NewShips: func(scenario.Match) game.Scene { return nil }})
	if err != nil {
		t.Fatal(err)
	}
	s.live = odds.NewLive(1)
	d.Open(s)
	return s
}

// playTo plays on to a position at the highest speed, and pauses exactly there.
func playTo(d *gametest.Driver, s *Screen, position float64) {
	for s.play.Clock.Speed, s.play.Clock.Paused = 16, false; s.play.Position() < position && s.play.Finale() < 1; {
		d.Wait(gametest.FrameLength)
	}
	s.play.Seek(position)
	s.play.Clock.Paused = true
	d.Wait(time.Second)
}

func botOnScreen(s *Screen, bot ecs.ID) pixel.Vec {
	at, _ := s.view.BotSpot(s.play.Moment(), bot)
	return at
}

func TestEveryPanelFitsInBothLanguages(t *testing.T) {
	for _, language := range []lang.Code{lang.English, lang.German} {
		d := gametest.New(t, language)
		s := launch(t, d, "frigate")
		for position := 1.0; s.play.Finale() < 1 && !t.Failed(); position += 13 {
			playTo(d, s, position)
			d.CheckLayout("battle")
			s.drawer = drawer(1 + int(position)%2)
			for _, bot := range s.standing().Crew(own) {
				s.selection = selection{ship: own, bot: bot.ID, room: ship.NoModule}
				d.Wait(0)
				d.CheckLayout("a bot's inspector")
			}
			for room := range ship.ModuleID(14) {
				s.selection = selection{ship: own, room: room}
				d.Wait(0)
				d.CheckLayout("a room's inspector")
			}
			s.selection, s.drawer = nothing, noDrawer
		}
		s.live.Wait()
		d.Wait(0)
		d.CheckLayout("result")
		d.Click(d.T("result.debrief"))
		for range 6 {
			d.CheckLayout("debrief")
			d.Wheel(pixel.V(512, 400), -7)
		}
	}
}

func TestACertainWinFitsBesideTheTimeline(t *testing.T) {
	d := gametest.New(t, lang.German)
	m := duel("frigate")
	m.Range, m.Ships[1].HullDamage = 2, 5000
	s := launchMatch(t, d, m)
	playTo(d, s, 1000)
	s.live.Close()
	s.live = odds.NewLive(debrief.EnoughRuns)
	d.WaitFor(d.App.UI().Percent(1))
	d.CheckLayout("a certain win")
}

func TestAClickOnABotTellsWhyWithTheOdds(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 3)
	d.ClickAt(botOnScreen(s, engineer))
	state, best := s.standing(), s.play.Timeline.Options(2, engineer)[0]
	bot := state.Bot(engineer)
	for _, text := range []string{
		bot.Name, narration.Reason(state, own, bot.Reason).Error(), narration.Job(state, own, best.Job).Error(),
		lang.N(best.Chance.Percent()) + "%", "Now: " + d.T("machine."+bot.State.String()), "Retreating",
	} {
		if !d.Sees(text) {
			t.Errorf("%q is not among %q", text, d.Texts())
		}
	}
}

func TestTheCameraFollowsUntilThePlayerTakesOver(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 1)
	d.Wait(6 * time.Second)
	framed, pointer := s.view.Camera, pixel.V(500, 200)
	spot := framed.ToWorld(pointer)
	d.Wheel(pointer, 5)
	if lens := s.view.Camera; lens.ToScreen(spot).Sub(pointer).Len() > 1e-6 || lens.Zoom < 2*framed.Zoom {
		t.Errorf("after zooming to %v the spot is at %v", lens.Zoom, lens.ToScreen(spot))
	}
	d.Type("n")
	d.Type("f")
	d.Wheel(pointer, 1)
	d.Wait(3 * time.Second)
	if at := botOnScreen(s, pilot); s.view.Mode != world.Following || at.To(s.view.Open.Centre()).Len() > 1 {
		t.Errorf("the followed bot is at %v", at)
	}
	for input, act := range map[string]func(){
		"an arrow": func() { d.Press(ui.KeyLeft) },
		"a key":    func() { d.Type("x") },
		"a click":  func() { d.Click("Speed") },
	} {
		d.Type("c")
		d.Type("[")
		if s.view.Mode != world.Directing {
			t.Errorf("before %s the director is not at work", input)
		}
		act()
		if s.view.Mode == world.Directing {
			t.Errorf("the director did not give way to %s", input)
		}
	}
	d.Press(ui.KeyHome)
	d.Wait(6 * time.Second)
	if lens := s.view.Camera; lens.Centre.Y != framed.Centre.Y || lens.Zoom != framed.Zoom {
		t.Errorf("Home, with the inspector open, gave %+v, want %+v", lens, framed)
	}
}

func TestStandingPanelsLeaveFourFifthsOfTheScreen(t *testing.T) {
	d := gametest.New(t, lang.German)
	s := launch(t, d, "frigate")
	l := s.lay(d.App.UI().Bounds())
	area := 0.0
	for _, r := range []art.Rect{l.bar, l.timeline, l.panels[team.Left], l.panels[team.Right]} {
		area += r.W * r.H
	}
	if share := area / float64(d.Screen.Width*d.Screen.Height); share > 0.2 {
		t.Errorf("they cover %.0f%% of the smallest window", 100*share)
	}
}

func TestEveryShipOfAFleetCanBeInspected(t *testing.T) {
	d := gametest.New(t, lang.German)
	m := scenario.New(ship.Class("frigate"), ship.Class("frigate"), 3)
	m.SetFleet(team.Left, ship.Class("boarder"), ship.Class("lancer"), ship.Class("gadfly"))
	m.SetFleet(team.Right, ship.Class("bulwark"), ship.Class("dreadnought"))
	s := launchMatch(t, d, m)
	for _, position := range []float64{2, 9} {
		playTo(d, s, position)
		for _, seen := range s.standing().Ships {
			if !seen.Present() {
				continue
			}
			d.Click(seen.Name + " · ")
			if s.view.Focus[seen.Team] != seen.ID || s.view.Dock(seen.Team).Empty() && s.view.Camera.Zoom < 11 {
				t.Fatalf("%s has not got the dock", seen.Name)
			}
			for room := range ship.ModuleID(len(seen.Hull.Modules)) {
				s.selection = selection{ship: seen.ID, room: room}
				d.Wait(0)
				d.CheckLayout("a room's inspector")
			}
			s.selection = nothing
			d.Wait(0)
		}
	}
}

func TestTheHintOnControlComesWithTheTumble(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	for _, want := range []string{"Ask a bot why", "Out of Control"} {
		for s.play.Seek(0); s.play.Moment().Ships[0].OOC+s.play.Moment().Ships[1].OOC == 0 && !s.play.InLastPhase(); {
			d.Wait(0)
		}
		d.Find(want)
		s.hints.showing = "markers"
	}
}

func TestTheCameraFramesTheShipsAboveAHint(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	for s.hints.showing == "" && !s.play.InLastPhase() {
		d.Wait(0)
	}
	d.Wait(0)
	if title := d.Find(d.T("hint." + s.hints.showing + ".title")); s.view.Open.Bottom() > title.Y {
		t.Errorf("the ships are framed in %v, under the hint at %v", s.view.Open, title)
	}
}

func TestTheTimelineAndTheLogRewind(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 20)
	if d.Type(","); s.play.Position() != 19 {
		t.Errorf("a step back led to %v", s.play.Position())
	}
	if d.Drag(pixel.V(600, 615), pixel.V(0, 615)); s.play.Position() != 0 {
		t.Errorf("dragging to the left led to %v", s.play.Position())
	}
	d.Type("l")
	first := s.log.lines[0]
	for i := 1; first.routine; i++ {
		first = s.log.lines[i]
	}
	d.ClickAt(d.Find(narration.When(s.standing(), first.frame).Error()).Add(pixel.V(0, 22)))
	if s.play.Begun() != first.frame+1 || s.play.Position() < first.position {
		t.Errorf("the line at %v led to %v", first.position, s.play.Position())
	}
}

func TestTheTimelineKeepsItsScaleInTheLastPhase(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "skiff")
	s.play.Timeline.Finish()
	s.play.Clock.Paused = true
	spot := pixel.V(560, 615)
	d.ClickAt(spot)
	want := s.play.Position()
	s.play.Seek(float64(s.play.Timeline.Len()) - 0.5)
	d.MoveTo(spot)
	if d.Send(ui.Input{Left: ui.MouseButton{Down: true, Pressed: true}}); s.play.Position() != want {
		t.Errorf("the same spot led to %v and to %v", want, s.play.Position())
	}
}

func TestAnOrderInThePastStartsASecondFuture(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "destroyer")
	playTo(d, s, 12)
	first := s.play.Timeline
	s.play.Seek(2)
	d.Type("o")
	d.Click("Crew decide") // the last of the six, fight or flee
	d.Click("Flee")
	playTo(d, s, 1000)
	second := s.play.Timeline
	if second.Parent != first || second.State(2) != first.State(2) ||
		second.State(3).Bridge(own).Orders.Flee != crew.Choose(true) || first.State(3).Bridge(own).Orders.Flee.Given {
		t.Fatalf("the order made %+v", second)
	}
	s.live.Wait()
	d.Click("Debrief")
	d.CheckLayout("debrief of a what-if")
	d.Find("As it first went")
	if d.Click("1 · Round"); d.App.Scene() != game.Scene(s) || s.play.Finale() > 0 {
		t.Error("the first moment did not lead back into the battle")
	}
}

func TestABotThatIsSentSaysSoAndASavedBattleKeepsTheOrder(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 1)
	engine := s.standing().Ship(own).Hull.OfKind(ship.Engine)[2]
	d.ClickAt(botOnScreen(s, pilot))
	d.Click("Send to…")
	d.Wait(2 * time.Second)
	m := s.play.Moment()
	room, _ := s.view.Spot(m, own, m.Model(own).Room(engine).Centre())
	d.ClickAt(room)
	playTo(d, s, 2)
	d.Find("On your order")

	d.Press(ui.KeyEscape)
	if errand := saveAndRestore(t, d).Bot(pilot).Errand; errand.Value.Module != engine {
		t.Errorf("the saved errand is %+v", errand)
	}
}

func TestAnOrderThatStillWaitsIsSavedToo(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 2)
	orders := crew.Orders{Flee: crew.Choose(true)}
	s.giveOrders(own, orders)
	if got := saveAndRestore(t, d).Bridge(own).Orders; got != orders {
		t.Errorf("the saved orders are %+v", got)
	}
}

func TestLeavingSavesABattleOnlyIfItHoldsNewOrders(t *testing.T) {
	for _, ordered := range []bool{false, true} {
		d := gametest.New(t, lang.English)
		s := launch(t, d, "frigate")
		if ordered {
			s.giveOrders(own, crew.Orders{Flee: crew.Choose(true)})
		}
		playTo(d, s, 2)
		d.Click("Menu")
		if saved := len(d.App.RecentGames()) == 1; saved != ordered || d.Sees("Saved.") != ordered {
			t.Errorf("ordered %v, saved %v, and the screen says %q", ordered, saved, d.Texts())
		}
	}
}

// saveAndRestore saves through the pause menu, and returns the state that the file plays on from.
func saveAndRestore(t *testing.T, d *gametest.Driver) *battle.State {
	d.Press(ui.KeyEscape)
	d.Click("Save, to play on later")
	data, _ := store.Large.ReadFile(d.App.RecentGames()[0].Path)
	saved, err := replay.Decode("saved", data)
	if err != nil {
		t.Fatal(err)
	}
	restored, err := recording.Restore(saved)
	if err != nil || saved.Finished {
		t.Fatalf("restored %+v, %v", restored, err)
	}
	return restored.Latest()
}

func TestEachHintShowsInTheFirstBattleOnly(t *testing.T) {
	d := gametest.New(t, lang.English)
	for _, want := range []int{len(hintTopics), 0} {
		s, shown := launch(t, d, "destroyer"), map[string]bool{}
		for s.play.Clock.Speed = 2; !s.play.InLastPhase() && len(shown) < len(hintTopics); d.Wait(500 * time.Millisecond) {
			if s.hints.showing != "" {
				shown[s.hints.showing] = true
				d.Click("Got it")
			}
			if want == 0 {
				s.play.Clock.Speed = 16
			}
		}
		if len(shown) != want {
			t.Errorf("shown %v, want %d", shown, want)
		}
	}
}
