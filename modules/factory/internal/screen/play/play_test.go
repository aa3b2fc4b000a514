package play

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

// testTable shows whatever state a test gives it, and notes the answers.
type testTable struct {
	setup   factory.Setup
	state   State
	answers []factory.Answer
	draft   factory.Program
}

func (t *testTable) Setup() factory.Setup                            { return t.setup }
func (t *testTable) State(int) State                                 { return t.state }
func (t *testTable) Draft(_ int, program factory.Program, _, _ bool) { t.draft = program }
func (t *testTable) Unread() int                                     { return 2 }
func (t *testTable) DrawChat(u *ui.UI, r art.Rect)                   { u.Label(r, "hello", art.Body) }

func (t *testTable) Answer(seat int, answer factory.Answer) error {
	view := &t.state.Seats[seat]
	t.answers, view.Answer = append(t.answers, answer), &answer
	return view.Question.Check(view.Robots[seat], answer)
}

var hand = factory.Cards{1, 7, 25, 26, 43, 50, 51, 66, 80}

// asking seats people on a strip with a pit, all facing east, and puts one question to them.
func asking(t *testing.T, people int, question factory.Question) *testTable {
	table := &testTable{setup: factory.Setup{Course: factorytest.Strip(t, "#B_B_B_B_G_B#", 1, 4)}}
	question.Step = 2
	public := factory.View{Seat: factory.Nobody, Round: 1, Step: 2}
	for seat := range people {
		table.setup.Players = append(table.setup.Players,
			factory.Player{Name: fmt.Sprint("Person ", seat), Colour: seat})
		pos := board.Pos{X: 1 + seat, Y: 1}
		public.Robots = append(public.Robots,
			factory.Robot{Status: factory.Racing, Pos: pos, Archive: pos, Facing: board.East, Lives: 3, NextFlag: 2})
		public.Waiting = append(public.Waiting, true)
	}
	table.state.Public = public
	for seat := range people {
		view := public
		view.Seat, view.Question = seat, &question
		table.state.Seats = append(table.state.Seats, view)
	}
	return table
}

func programming(t *testing.T, people int) *testTable {
	return asking(t, people, factory.Question{Kind: factory.AskProgram, Hand: hand, Count: 5})
}

func open(t *testing.T, language lang.Code, table Table) (*gametest.Driver, *Screen) {
	d := gametest.New(t, language)
	screen := New(d.App, table)
	d.Open(screen)
	d.Wait(time.Second)
	return d, screen
}

func clickCards(d *gametest.Driver, cards ...factory.Card) {
	for _, card := range cards {
		d.Click(d.App.UI().Say(draw.CardName(card)))
		d.MoveTo(pixel.Vec{}) // or its tooltip would hide the next card
		d.Wait(200 * time.Millisecond)
	}
}

func wantAnswers(t *testing.T, table *testTable, want ...factory.Answer) {
	t.Helper()
	if !reflect.DeepEqual(table.answers, want) {
		t.Errorf("got answers %+v, want %+v", table.answers, want)
	}
}

func TestProgrammingWithTheMouse(t *testing.T) {
	table := programming(t, 1)
	d, _ := open(t, lang.English, table)
	clickCards(d, 50, 7, 25, 7, 1, 43)
	d.Click("Hand in")
	if table.draft != (factory.Program{50, 1, 25, 43}) || len(table.answers) > 0 {
		t.Fatalf("the registers hold %v, and the answers are %v", table.draft, table.answers)
	}
	clickCards(d, 80)
	d.Click("Shut down")
	d.Click("Hand in")
	wantAnswers(t, table, factory.Answer{
		Step: 2, Facing: board.East, Cards: factory.Cards{50, 1, 25, 43, 80}, Down: true,
	})
	d.Find("Handed in")
}

func TestProgrammingWithTheKeyboard(t *testing.T) {
	table := programming(t, 1)
	d, _ := open(t, lang.English, table)
	for _, key := range "98765" {
		d.Type(string(key))
	}
	d.Press(ui.KeyBackspace, ui.KeyEnter)
	d.Type("1")
	d.Press(ui.KeyEnter)
	wantAnswers(t, table, factory.Answer{Step: 2, Facing: board.East, Cards: factory.Cards{80, 66, 51, 50, 1}})
}

func TestTheScoutWarnsWhileAwakeAndAllowed(t *testing.T) {
	const warning = "Destroyed in phase 2 (fell into a pit)"
	table := programming(t, 1)
	d, _ := open(t, lang.English, table)
	clickCards(d, 50, 80)
	d.Find(warning)
	d.Click("Scout")
	if d.Sees(warning) {
		t.Error("it warns in its sleep")
	}
	d.Click("Scout")
	d.Find(warning)
	table.state.NoScout = true
	d.Wait(0)
	if d.Sees(warning) {
		t.Error("it is on though forbidden")
	}
}

func TestTheWeisenheimerShowsHisCardsToTakeOrLeaveAndIsBooed(t *testing.T) {
	table := programming(t, 1)
	d, _ := open(t, lang.English, table)
	d.Click("Weisenheimer")
	if d.Sees("Take them") {
		t.Fatal("he spoke though forbidden")
	}
	table.state.Advisor = autobot.StartStudy(table.Setup().Course)
	factorytest.Eventually(t, "his study", func() bool { return table.state.Advisor.Chart() != nil })
	own := factory.Program{1, 7, 25, 26, 43}
	clickCards(d, own[:]...)
	gametest.Listen(d.App.Sound, time.Second) // lets the earlier sounds die away
	d.Click("Weisenheimer")
	gametest.Listen(d.App.Sound, time.Second/2)
	if gametest.Listen(d.App.Sound, time.Second/2) < 0.005 {
		t.Error("half a second later the crowd is silent")
	}
	d.WaitFor("Boo!")
	d.CheckLayout("advice")
	d.Click("No, thanks")
	if table.draft != own {
		t.Errorf("after leaving his cards, the registers hold %v", table.draft)
	}
	d.Click("Weisenheimer")
	d.Click("Take them")
	d.MoveTo(pixel.Vec{})
	d.Find("reaches the finish")
	d.Click("Hand in")
	if len(table.answers) != 1 || !table.answers[0].Advised {
		t.Errorf("got %+v", table.answers)
	}
}

func TestACoverHidesEachHand(t *testing.T) {
	d, _ := open(t, lang.English, programming(t, 2))
	for seat := range 2 {
		d.Find(fmt.Sprintf("Person %d, it is your turn", seat))
		d.Type("1")
		if d.Sees("800") {
			t.Fatalf("seat %d: a card shows under the cover", seat)
		}
		d.Click("Show my cards")
		d.Wait(time.Second)
		clickCards(d, 80, 1, 7, 25, 26)
		d.Click("Hand in")
	}
	if d.Sees("800") {
		t.Error("the last program still shows")
	}
}

// screens has one for each layout: the console below the board and beside it, and a phone both ways up.
var screens = []game.Screen{
	{Width: 1024, Height: 640, Density: 1}, {Width: 4000, Height: 640, Density: 1},
	{Width: 360, Height: 640, Density: 1}, {Width: 640, Height: 340, Density: 1},
}

func TestTheOtherQuestions(t *testing.T) {
	for i := range 2 * len(screens) {
		language := [...]lang.Code{lang.English, lang.German}[i%2]
		ask := func(kind factory.QuestionKind, want factory.Answer, answer func(*gametest.Driver)) {
			table := asking(t, 2, factory.Question{Kind: kind, Count: 1})
			table.setup.Players[0].Name = "Sixteen Letters."
			table.state.Timed, table.state.TimeLeft = true, 65*time.Second
			robot := &table.state.Public.Robots[0]
			robot.Registers, robot.Locked = factory.Program{3: 50, 4: 7}, [5]bool{3: true, 4: true}
			d, _ := open(t, language, table)
			d.Screen = screens[i/2]
			d.Wait(time.Second)
			d.Find("1:05")
			d.CheckLayout(string(kind))
			answer(d)
			want.Step = 2
			wantAnswers(t, table, want)
		}
		face := func(d *gametest.Driver) {
			d.Click(d.T("factory.face", "dir", d.T("factory.dir.s")))
			d.Click(d.T("factory.confirm"))
		}
		ask(factory.AskFacing, factory.Answer{Facing: board.South}, face)
		ask(factory.AskReentry, factory.Answer{Facing: board.South, Down: true}, func(d *gametest.Driver) {
			d.Click(d.T("factory.reenter-down"))
			face(d)
		})
		ask(factory.AskPower, factory.Answer{Facing: board.East, Down: true}, func(d *gametest.Driver) {
			d.Click(d.T("factory.stay-down"))
		})
		ask(factory.AskUnlock, factory.Answer{Facing: board.East, Unlock: []int{5}}, func(d *gametest.Driver) {
			clickCards(d, 50, 7)
			d.Click(d.T("factory.unlock"))
		})
	}
}

// playPush plays a round in which the second robot pushes the first in phase 3.
func playPush(table *testTable) {
	robots := table.state.Public.Robots
	robots[0].Pos.X, robots[0].Facing, robots[0].Registers = 2, board.North, factory.Program{1, 2, 3, 4, 5}
	robots[1].Pos.X, robots[1].Registers = 1, factory.Program{7, 25, 50, 8, 26}
	round := factory.Round{Number: 1, Start: slices.Clone(robots)}
	for phase := 1; phase <= board.PhaseCount; phase++ {
		round.Events = factory.PlayPhase(&table.setup.Course, robots, phase, round.Events)
	}
	table.state.Rounds, table.state.Public.Played, table.state.Public.Round = []factory.Round{round}, 1, 2
}

func TestPlaybackPausesSkipsReplaysAndNamesTheSpoiler(t *testing.T) {
	const spoiler = "pushed by Person 1 in phase 3"
	table := programming(t, 2)
	table.state.Seats = table.state.Seats[:1]
	d, screen := open(t, lang.English, table)
	playPush(table)
	d.WaitFor("Phase 2")
	d.Press(ui.KeySpace)
	at := screen.playing.at
	d.Wait(3 * time.Second)
	if screen.playing.at != at || d.Sees("pushes") {
		t.Fatal("playback, or its log, ran ahead while paused")
	}
	d.Click("Skip")
	d.Find(spoiler)
	d.Click("Replay last round")
	d.Find("Phase 1")
	if d.Sees(spoiler) {
		t.Error("the log gives the replay away")
	}
	d.Click("4×")
	d.Wait(2 * time.Second)
	d.Find("Hand in")
	d.Click("Chat (2)")
	d.Find("hello")
}

func TestRobotsOnOneSquareAreNamed(t *testing.T) {
	table := programming(t, 3)
	for seat := range table.state.Public.Robots {
		table.state.Public.Robots[seat].Pos = board.Pos{X: 2, Y: 1}
	}
	table.state.Seats, table.state.Public.Waiting = nil, make([]bool, 3)
	d, _ := open(t, lang.English, table)
	d.Wait(time.Second)
	for _, player := range table.setup.Players {
		if n := len(slices.DeleteFunc(d.Texts(), func(text string) bool { return text != player.Name })); n != 2 {
			t.Errorf("%s is named %d times, want once in the roster and once on the board", player.Name, n)
		}
	}
}

func TestEndingTheRaceAsksFirst(t *testing.T) {
	table, ended := programming(t, 1), 0
	table.state.End = func() { ended++ }
	d, _ := open(t, lang.English, table)
	for want, answer := range []string{"Cancel", "End race"} {
		d.Press(ui.KeyEscape)
		d.Click("End race")
		d.Click(answer)
		if ended != want {
			t.Errorf("after %q it was ended %d times", answer, ended)
		}
	}
}

func TestZoomLocateAndTooltips(t *testing.T) {
	d, screen := open(t, lang.English, programming(t, 1))
	d.MoveTo(screen.viewer.ToScreen(draw.Centre(board.Pos{X: 5, Y: 1})))
	d.Wait(time.Second)
	d.Find("(5,1)  Pit")
	d.Click("Zoom")
	d.Click("40%")
	d.Wait(2 * time.Second)
	d.Click("Locate")
	d.Click("Flag 2")
	d.Wait(2 * time.Second)
	if flag := draw.Centre(board.Pos{X: 4, Y: 1}); screen.viewer.Zoom != 0.4 || screen.viewer.Centre != flag {
		t.Errorf("the view is at %v with zoom %v", screen.viewer.Centre, screen.viewer.Zoom)
	}
	start := draw.Centre(board.Pos{X: 1, Y: 1})
	d.MoveTo(screen.viewer.ToScreen(start))
	d.Send(ui.Input{Right: ui.MouseButton{Pressed: true}})
	d.Wait(2 * time.Second)
	if screen.viewer.Centre.Sub(start).Len() > 0.01 {
		t.Errorf("after a right click the view is at %v", screen.viewer.Centre)
	}
	d.Wheel(screen.viewer.Viewport.Centre(), 8)
	bar := screen.viewer.Viewport.At(0.3, 1).Sub(pixel.V(0, ui.ScrollBarWidth/2))
	d.Drag(bar, bar.Add(pixel.V(100, 0)))
	if screen.viewer.Centre.X < start.X+draw.Size/2 {
		t.Errorf("after dragging the scroll bar to the right, the view is at %v", screen.viewer.Centre)
	}
}

func recordedRace(t testing.TB, name string) *testTable {
	track, err := course.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	match, err := autobot.Survey(&track).Race(factory.Setup{Course: track, Players: autobot.Field(autobot.Easy, 8)}, 11)
	if err != nil {
		t.Fatal(err)
	}
	return &testTable{
		setup: match.Setup(), state: State{Public: match.View(factory.Nobody), Rounds: match.Rounds(), Recorded: true},
	}
}

func TestARoundFitsTheNarrowestColumns(t *testing.T) {
	table := recordedRace(t, "first-shift")
	table.setup.Players[0].Name = "Sixteen Letters."
	for _, language := range []lang.Code{lang.English, lang.German} {
		d, screen := open(t, language, table)
		d.Screen, screen.clock.Paused = screens[0], true
		for screen.playing.beat().Phase < 3 {
			screen.playOn(screen.playing.beat().Ticks)
			d.Wait(0)
			d.CheckLayout("playback")
		}
	}
}

// A crowded race has every kind of event. Each beat must draw cleanly and change nothing.
func TestAWholeRaceIsShownInBothLanguages(t *testing.T) {
	table := recordedRace(t, "press-gang")
	snapshot := func() string {
		return fmt.Sprint(table.setup.Course.Board, table.state.Public, table.state.Rounds)
	}
	before := snapshot()
	for _, language := range []lang.Code{lang.English, lang.German} {
		d, screen := open(t, language, table)
		seen := map[string]bool{}
		for screen.playing != nil {
			for _, event := range screen.playing.beat().Events {
				if kind := fmt.Sprint(event.Kind, " ", event.Cause); !seen[kind] {
					seen[kind], screen.clock.Paused = true, true
					screen.clock.SetFraction(0.5)
					d.Wait(0)
					d.CheckLayout(kind)
				}
			}
			screen.playOn(1)
		}
		d.Wait(0)
		if len(seen) < 20 || !d.Sees(d.T("factory.leave")) {
			t.Errorf("saw only %v, and then %q", seen, d.Texts())
		}
		d.CheckLayout("ranking")
	}
	if snapshot() != before {
		t.Error("showing the race changed it")
	}
}

// BenchmarkFrame builds frames of playback with eight robots.
func BenchmarkFrame(b *testing.B) {
	d := gametest.New(b, lang.English)
	screen := New(d.App, recordedRace(b, "crossfire"))
	d.Open(screen)
	b.ReportAllocs()
	for b.Loop() {
		d.Send(ui.Input{})
		if screen.finished() {
			screen.seek(1)
		}
	}
}
