package play

import (
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
)

func TestAShutDownRobotHasNoPlanToSpoil(t *testing.T) {
	table := programming(t, 2)
	table.state.Public.Robots[0].Down = true
	playPush(table)
	d, _ := open(t, lang.English, table)
	d.Find("Person 0 is shut down")
	d.Find("Person 1 pushes Person 0")
	if d.Sees("spoiled") {
		t.Errorf("the screen reads %q", d.Texts())
	}
}

func TestTheWinnerIsAnnouncedAndTheConsoleMovesOn(t *testing.T) {
	table := recordedRace(t, "first-shift")
	view := table.state.Public
	winner := view.Ranking[0]
	d, screen := open(t, lang.English, table)
	screen.seek(view.WonIn)
	screen.focus = winner
	if seat, won := screen.freshWinner(); won {
		t.Fatalf("seat %d is announced before it finishes", seat)
	}
	d.WaitFor(screen.name(winner) + " wins the race!")
	d.CheckLayout("winner")
	d.Click("Skip")
	if screen.robots()[screen.focus].Status != factory.Racing {
		t.Errorf("the console shows seat %d, which has left the board", screen.focus)
	}
}

func TestHitsOnOneRobotMakeOneRemark(t *testing.T) {
	hit := func(seat, damage int) factory.Event {
		return factory.Event{Kind: factory.Hit, Seat: seat, Number: damage}
	}
	got := sumHits([]factory.Event{hit(0, 1), hit(1, 1), hit(0, 2)})
	if !slices.Equal(got, []factory.Event{hit(0, 3), hit(1, 1)}) {
		t.Errorf("got %+v", got)
	}
}

func TestALongPushOfARowGetsOneLineForEachRobot(t *testing.T) {
	table := programming(t, 3)
	_, screen := open(t, lang.English, table)
	round := factory.Round{Number: 1, Start: table.state.Public.Robots}
	for beat := range 3 {
		for seat := 1; seat <= 2; seat++ {
			round.Events = append(round.Events,
				factory.Event{Phase: 1, Beat: beat, Kind: factory.Moved, Cause: factory.ByPush, Seat: seat})
		}
	}
	screen.log.tell(screen, round)
	pushes := slices.DeleteFunc(screen.log.lines, func(line logLine) bool {
		return line.what.Key != "factory.log.push"
	})
	if len(pushes) != 2 {
		t.Errorf("got %d lines", len(pushes))
	}
}

func TestTheLogTellsOfARepairAndTheLockThatItOpens(t *testing.T) {
	table := programming(t, 1)
	track := &table.setup.Course
	track.Board.SetSide(track.Flags[0], board.West, board.Side{Laser: 1})
	robots := table.state.Public.Robots
	robots[0].Registers = factory.Program{1, 2, 3, 4, 5}
	round := factory.Round{Number: 1, Start: slices.Clone(robots)}
	for phase := 1; phase <= board.PhaseCount; phase++ {
		round.Events = factory.PlayPhase(track, robots, phase, round.Events)
	}
	d, screen := open(t, lang.English, table)
	screen.log.tell(screen, round)
	var got []string
	for _, line := range screen.log.lines[len(screen.log.lines)-3:] {
		got = append(got, d.App.UI().Say(line.what))
	}
	want := []string{
		"Person 0: register 5 locks.", "Person 0 is repaired by 1, to 4 damage.", "Person 0: register 5 unlocks.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the log ends with %q", got)
	}
}

// logAlone shows a log in a box of some height.
type logAlone struct {
	raceLog
	box float64
}

func (*logAlone) Update(time.Duration) {}
func (l *logAlone) Draw(u *ui.UI)      { l.draw(u, art.R(0, 0, 300, l.box), nil) }

func TestTheLogKeepsItsEndInSightWhenItsRoomShrinks(t *testing.T) {
	var log logAlone
	for n := range 20 {
		log.lines = append(log.lines, logLine{what: lang.P("factory.phase", "n", lang.N(n)), style: art.Small})
	}
	d := gametest.New(t, lang.English)
	d.Open(&log)
	for _, log.box = range []float64{200, 100} {
		d.Wait(3 * gametest.FrameLength)
		d.Find(d.T("factory.phase", "n", "19"))
	}
}
