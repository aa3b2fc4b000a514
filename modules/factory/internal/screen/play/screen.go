package play

import (
	"math"
	"slices"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/beat"
	"github.com/allhands/allhands/modules/factory/internal/draw"
)

// hurry is the time left at which the countdown turns red.
const hurry = 20 * time.Second

// Screen shows a race, and asks the people at this computer for their answers.
type Screen struct {
	app   *game.App
	mixer *audio.Mixer
	table Table
	setup factory.Setup
	state State

	// shown is the last round that was played back; playing is nil between rounds.
	shown   int
	playing *playback
	clock   game.Clock
	// ticking is how long the idle machinery has run, in seconds.
	ticking float64

	draft    draft
	scouting bool
	// scoutHasBubble is set where the layout has room for one.
	scoutHasBubble bool
	habits         habits
	// takenBack holds the last program that each seat has withdrawn.
	takenBack [factory.MaxSeats]factory.Answer
	// cardSeenAt is where each card was last drawn, so that it can fly from there.
	cardSeenAt [factory.DeckSize + 1]pixel.Vec
	// jeeredAt is when the crowd last booed, and endedAt when the result came up, in the UI's time.
	jeeredAt, endedAt float64
	// focus is the seat whose registers lie in the console during playback.
	focus int

	// absentAt is when each robot was last missing from the stage, in the UI's time.
	absentAt [factory.MaxSeats]float64

	viewer draw.Viewer
	plan   *art.Sprite
	// listing is set while a phone shows the robots and the log in a dialog.
	listing, listingLog bool
	list                ui.Scroll
	movedIn             bool
	locator             locator
	log                 raceLog
	chatting            bool
	rankingSeen         bool
	resultTab           int
	question            game.Question
}

// New returns the screen for a table.
func New(app *game.App, table Table) *Screen {
	s := newScreen(app, table)
	s.recallHabits()
	return s
}

func newScreen(app *game.App, table Table) *Screen {
	s := &Screen{
		app: app, mixer: app.Sound, table: table, setup: table.Setup(), state: table.State(0),
		clock: game.NewClock(beat.Tick, speeds...), jeeredAt: math.Inf(-1),
	}
	s.plan = draw.Map(s.setup.Course.Board)
	if !s.state.Recorded {
		s.shown = s.state.Public.Played
	}
	if s.state.Live && len(s.state.Seats) == 0 {
		s.shown -= len(s.state.Rounds) // AutoBots may have raced ahead of a watcher's first frame
	}
	if len(s.state.Seats) > 0 {
		s.focus = s.state.Seats[0].Seat
	}
	s.log.show(s, s.shown)
	return s
}

// Update plays rounds back as they come in.
func (s *Screen) Update(elapsed time.Duration) {
	hadLeft := s.state.TimeLeft
	s.state = s.table.State(s.shown)
	s.tickDown(hadLeft)
	if !s.clock.Paused && !s.app.UI().ReducedMotion {
		s.ticking += elapsed.Seconds()
	}
	if s.playing != nil && !s.state.Paused {
		if s.state.Watching > 0 && s.state.Timed && s.clock.Speed < 1 {
			elapsed = time.Duration(float64(elapsed) / s.clock.Speed) // the clock waits only for speed 1
		}
		s.playOn(s.clock.Advance(elapsed))
	}
	s.saveTime()
	s.playNext()
}

// FitsSmallScreens lets a phone show the race at its own size.
func (*Screen) FitsSmallScreens() {}

// Draw lays the board out between the bar, the sidebar and the console.
func (s *Screen) Draw(u *ui.UI) {
	l := layOut(u, s.setup.Course.Board, len(s.setup.Players))
	s.openDraft(u)
	draw.Depths(u.Canvas, u.Bounds(), s.viewer.Centre.Scaled(-0.2))
	coach, coached := s.table.(Coach)
	if coached && l.small {
		coach.DrawLesson(u, &l.stage, s.playing != nil)
	} else if coached {
		coach.DrawLesson(u, &l.sidebar, s.playing != nil)
	}
	s.drawStage(u, l.stage)
	s.drawSmallMap(u, l.stage)
	s.drawCrowd(u, l.stage)
	if l.small {
		s.drawStatus(u, l.status)
	} else {
		s.drawSidebar(u, l.sidebar)
	}
	s.drawBar(u, l)
	s.drawConsole(u, u.Panel(l.console))
	s.drawAdvisers(u, l)
	s.drawPause(u, l.stage)
	if s.listing && l.small {
		s.drawListing(u)
	}
	if s.finished() && !s.rankingSeen {
		s.drawRanking(u)
	} else {
		s.endedAt = u.Now
	}
	s.question.Draw(u)
	s.keepHabits()
	if !u.Covered() && u.Pressed(ui.KeyEscape) {
		s.openPauseMenu()
	}
}

// Help lists the texts for F1.
func (*Screen) Help() []string {
	return []string{
		"factory.help.goal", "factory.help.program", "factory.help.phase", "factory.help.damage", "factory.help.keys",
		"help.camera", "help.clock",
	}
}

// KeepsRunning reports whether the race goes on behind a dialog.
func (s *Screen) KeepsRunning() bool { return s.state.Live }

// Leave passes the news on to the table.
func (s *Screen) Leave() {
	if leaver, ok := s.table.(game.Leaver); ok {
		leaver.Leave()
	}
}

// finished reports whether the race is over and all of it has been shown.
func (s *Screen) finished() bool {
	return s.state.Public.Over && s.playing == nil && s.shown >= s.state.Public.Played
}

// robots is the robots as they stand on the screen, which may lag behind the race.
func (s *Screen) robots() []factory.Robot {
	if s.playing != nil {
		return s.playing.beat().After
	}
	return s.state.Public.Robots
}

// seated reports whether the seat's player sits at this screen.
func (s *Screen) seated(seat int) bool {
	return slices.ContainsFunc(s.state.Seats, func(view factory.View) bool { return view.Seat == seat })
}

func (s *Screen) name(seat int) string { return s.setup.Players[seat].Name }

func (s *Screen) color(seat int) pixel.RGBA { return draw.Colour(s.setup.Players[seat].Colour) }
