// Package play is the screen on which a battle is watched, questioned, rewound and commanded.
package play

import (
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/modules/battle/internal/odds"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
)

// Options say how a battle is entered and left.
type Options struct {
	Paused bool
	// Nested is set when the scene below is not the menu.
	Nested bool
	// NewShips returns the set-up screen, showing a match. Without it the result offers the way back.
	NewShips func(scenario.Match) game.Scene
}

// drawer is the panel on the right of the ships.
type drawer int

const (
	noDrawer drawer = iota
	ordersDrawer
	logDrawer
)

// Screen is the battle's scene.
type Screen struct {
	app     *game.App
	options Options
	play    *stage.Playback
	field   *stage.Field
	live    *odds.Live
	// remembered is the last timeline that was added to the recent games, or came from there.
	remembered *timeline.Timeline
	// commanded is set while there are orders that no recording holds.
	commanded bool

	view      view
	selection selection
	drawer    drawer
	orders    ordersPanel
	log       logBook
	hints     hints
	scrubbing bool
	// meters is where each ship's panel was last drawn, for things that fly there.
	meters [battle.Sides]meters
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
		app: app, options: options, play: stage.NewPlayback(t), field: stage.NewField(t.Match.Hulls),
		live: odds.NewLive(odds.LiveRuns), view: newView(), selection: nothing, hints: loadHints(app),
	}
	s.play.Clock.Paused = options.Paused
	if t.Over() {
		s.remembered = t
	} else if t.Len() > 0 {
		s.play.Seek(float64(t.Len()))
		s.play.Clock.Paused = true
	}
	return s
}

// Update plays the battle on.
func (s *Screen) Update(elapsed time.Duration) {
	if !s.scrubbing {
		s.play.Update(elapsed, s.app.Sound)
	}
	t := s.play.Timeline
	for _, fault := range s.log.catchUp(t) {
		s.app.Report(fault)
	}
	if t.Over() && s.play.InLastPhase() && s.remembered != t {
		s.remembered = t
		s.remember(t)
	}
}

// Leave stops the play-outs, and keeps what the player's orders have made of the battle.
func (s *Screen) Leave() {
	s.live.Close()
	s.saveIfCommanded()
}

// Help lists the screen's help.
func (s *Screen) Help() []string {
	return []string{"battle.help.crew", "battle.help.ship", "battle.help.keys", "help.clock", "help.camera"}
}

// Draw shows the battle.
func (s *Screen) Draw(u *ui.UI) {
	s.log.catchUp(s.play.Timeline)
	m := s.play.Moment()
	if s.selection != nothing && m.Gone(s.selection.side) {
		s.selection = nothing
	}
	dismissed := s.view.mode == directing && dismissesDirector(u.Input())
	screen := u.Bounds()
	world := art.R(0, ui.BarHeight, screen.W, screen.H-ui.BarHeight-timelineHeight)
	open := world
	panels := open.CutBottom(panelHeight+ui.Gap).Pad(ui.Margin, 0)
	panels.H = panelHeight
	result := s.cutResult(&open)
	inspector, side := s.cutSidePanels(&open)
	tools := art.R(open.X, open.Y+ui.Gap, open.W, ui.ControlHeight)
	if !result.Empty() {
		open.CutTop(tools.H) // the ships are smaller now, and their wings would reach under the tools
	}

	s.drawWorld(u, m, world, open)
	s.drawRemarks(u, m, open)
	s.drawResult(u, result)
	s.drawPanels(u, m, panels)
	s.drawTools(u, tools)
	s.drawInspector(u, m, inspector)
	switch s.drawer {
	case ordersDrawer:
		s.drawOrders(u, side)
	case logDrawer:
		s.drawLog(u, side)
	}
	s.drawTravellingPips(u, m)
	s.drawHint(u, m, open)
	s.drawTimelineBar(u, screen.CutBottom(timelineHeight))
	s.drawTopBar(u, &screen)
	s.handleEscape(u)
	if dismissed && s.view.mode == directing {
		s.view.mode = byHand
	}
}

// cutSidePanels takes the room for the inspector and the drawer, if they are open, out of open.
func (s *Screen) cutSidePanels(open *art.Rect) (inspector, drawer art.Rect) {
	const inspectorWidth, drawerWidth = 276, 330
	if s.selection != nothing {
		inspector = open.CutLeft(inspectorWidth+ui.Margin).Pad(0, ui.Gap)
		inspector.CutLeft(ui.Margin)
	}
	if s.drawer != noDrawer {
		drawer = open.CutRight(drawerWidth+ui.Margin).Pad(0, ui.Gap)
		drawer.CutRight(ui.Margin)
	}
	return inspector, drawer
}

// handleEscape closes one thing at a time, and with nothing open shows the pause menu.
func (s *Screen) handleEscape(u *ui.UI) {
	switch {
	case !u.Pressed(ui.KeyEscape):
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
	if !s.play.Timeline.Over() {
		actions = append(actions, game.Action{Key: "battle.save", Do: s.save})
	}
	if s.options.NewShips != nil {
		actions = append(actions, game.Action{Key: "result.new-ships", Do: s.chooseNewShips})
	}
	s.app.OpenPauseMenu(actions...)
}

func (s *Screen) chooseNewShips() { s.app.Replace(s.options.NewShips(s.play.Timeline.Match)) }
