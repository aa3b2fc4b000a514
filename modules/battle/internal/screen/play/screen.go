// Package play is the screen on which a battle is watched, questioned, rewound and commanded.
package play

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/draw/world"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship/team"
)

// drawer is the panel that a tool opens.
type drawer int

const (
	noDrawer drawer = iota
	ordersDrawer
	logDrawer
	alarmsDrawer
)

// Screen is the battle's scene.
type Screen struct {
	app     *game.App
	options Options
	play    *stage.Playback
	view    *world.View
	live    *odds.Live
	// fought is the battle as it first went, which a what-if leaves as it is.
	fought *timeline.Timeline
	// remembered is the last timeline that was added to the recent games, or came from there.
	remembered *timeline.Timeline
	// commanded is set while there are orders that no recording holds.
	commanded bool

	seat       captain.Chair
	answer     captain.Answer
	answerLeft float64 // seconds
	captaincy

	selection selection
	pointed   world.Pick
	weighed   weighed
	drawer    drawer
	orders    ordersPanel
	log       logBook
	hints     hints
	scrubbing bool
	pausedFor float64 // seconds
	// meters is where each side's panel was last drawn, for things that fly there.
	meters [team.Sides]meters
	// objectivesHeight is the room that their panel last took.
	objectivesHeight float64
}

// Launch returns the screen for a new battle.
func Launch(app *game.App, m scenario.Match, options Options) (*Screen, error) {
	t, err := timeline.New(m)
	if err != nil {
		return nil, err
	}
	return New(app, t, options), nil
}

// New returns the screen for a timeline: from its start if it is over, and else paused where it stands.
func New(app *game.App, t *timeline.Timeline, options Options) *Screen {
	s := &Screen{
		app: app, options: options, play: stage.NewPlayback(t), view: world.New(t.State(0)),
		live: odds.NewLive(odds.LiveRuns), selection: nothing, hints: loadHints(app), fought: t,
		seat: captain.Chair{Limits: options.limits(&t.Match), Thinker: t.Match.Thinker()},
	}
	s.view.UnderShips, s.view.OverDeck = s.markSpace, s.markDeck
	s.play.Clock.Paused = options.Paused
	sound.Prepare()
	if t.Over() {
		s.remembered = t
		s.play.Seek(float64(options.From))
	} else if t.Len() > 0 {
		s.play.Seek(float64(t.Len()))
		s.play.Clock.Paused = true
	}
	if options.Captain && !t.Over() {
		s.takeChair()
	} else if options.Captain {
		s.leaveChair()
	}
	return s
}

// Update plays the battle on.
func (s *Screen) Update(elapsed time.Duration) {
	if s.pausedFor += elapsed.Seconds(); !s.play.Clock.Paused {
		s.pausedFor = 0
	}
	if s.commanding {
		elapsed = s.pace(elapsed)
	}
	played := s.fought.Len()
	if !s.scrubbing {
		s.play.Update(elapsed, func(m *stage.Moment, cue *stage.Cue) { s.view.Hear(s.app.Sound, m, cue) })
	}
	if s.fought.Len() > played {
		s.afterPhase()
	}
	if s.commanding && s.play.Finale() > resultFrom {
		s.leaveChair()
	}
	s.app.Sound.SetDanger(s.play.Moment().Danger())
	t := s.play.Timeline
	for _, fault := range s.log.catchUp(s.play, s.hides) {
		s.app.Report(fault)
	}
	if t.Over() && s.play.InLastPhase() && s.remembered != t {
		s.remembered = t
		s.remember(t, s.app.Remember)
	}
}

// Leave stops the play-outs, and keeps what the player's orders have made of the battle.
func (s *Screen) Leave() {
	s.live.Close()
	s.saveIfCommanded()
}

// Help lists the screen's help.
func (s *Screen) Help() []string {
	if s.commanding {
		return []string{"captain.help", "captain.help.keys", "battle.help.crew", "battle.help.ship", "help.clock",
			"help.camera"}
	}
	return []string{"battle.help.crew", "battle.help.ship", "battle.help.keys", "help.clock", "help.camera"}
}

// Draw shows the battle.
func (s *Screen) Draw(u *ui.UI) {
	s.log.catchUp(s.play, s.hides)
	m := s.play.Moment()
	s.keepSelection(m)
	dismissed := s.view.Mode == world.Directing && dismissesDirector(u.Input())
	l := s.lay(u.Bounds())

	s.drawWorld(u, m, &l)
	if s.bannerHeight() == 0 {
		s.objectivesHeight = s.drawObjectives(u, m, l.open)
	}
	s.drawRemarks(u, m, &l)
	s.drawPanels(u, m, &l)
	if s.commanding {
		s.drawConsole(u, l.timeline)
		room := l.middle.H
		s.drawNotice(u, m, &l.middle)
		s.drawCoach(u, m, &l.middle)
		s.cardHeight = room - l.middle.H
		s.drawChips(u, &l.middle) // above the cards, whose buttons would else move with each order
	} else {
		s.drawTimelineBar(u, l.timeline)
	}
	if s.cardHeight == 0 {
		s.drawTicker(u, &l.middle)
	}
	s.drawTravellingPips(u, m)
	s.drawHint(u, m, l.middle)
	s.drawResult(u, l.open)
	s.drawInspector(u, m, l.inspector)
	switch s.drawer {
	case ordersDrawer:
		s.drawOrders(u, l.drawer)
	case logDrawer:
		s.drawLog(u, l.drawer)
	case alarmsDrawer:
		s.drawAlarms(u, l.drawer)
	}
	s.drawTopBar(u, l.bar)
	s.drawRoomMenu(u, l.middle)
	s.handleEscape(u)
	if dismissed && s.view.Mode == world.Directing {
		s.view.Mode = world.Framing
	}
}

// handleEscape closes one thing at a time, and with nothing open shows the pause menu.
func (s *Screen) handleEscape(u *ui.UI) {
	switch {
	case !u.Pressed(ui.KeyEscape):
	case s.roomMenu.ship != 0:
		s.roomMenu = roomMenu{}
	case s.selection.sending:
		s.selection.sending = false
	case s.selection != nothing:
		s.selection = nothing
	case s.drawer != noDrawer:
		s.drawer = noDrawer
	default:
		s.openPauseMenu()
	}
}

func (s *Screen) openPauseMenu() {
	var actions []game.Action
	if !s.play.Timeline.Over() && s.options.AfterPhase == nil {
		actions = append(actions, game.Action{Key: "battle.save", Do: s.save})
	}
	if s.options.Mission != nil {
		actions = append(actions, game.Action{Key: "missions.again", Do: s.rematch})
	}
	if s.options.NewShips != nil {
		actions = append(actions, game.Action{Key: "result.new-ships", Do: s.chooseNewShips})
	}
	s.app.OpenPauseMenu(actions...)
}

func (s *Screen) chooseNewShips() { s.app.Replace(s.options.NewShips(s.play.Timeline.Match)) }
