// Package play is the rover's screen: the map beside the workbench, for free play, lessons, puzzles and replays.
package play

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/editor"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/rover"
	"github.com/allhands/allhands/modules/rover/internal/ai/pilot"
	"github.com/allhands/allhands/modules/rover/internal/draw/planet"
)

// folder is the rover's in the store.
const folder = "rover"

// Screen is a [game.Scene].
type Screen struct {
	app      *game.App
	bench    *editor.Workbench
	progress *progress
	playback

	// At most one of these is set.
	lesson *lessonState
	puzzle *puzzleState
	replay *pilot.Run

	planet planet.View
	camera camera.Camera
	// steered says that the player has moved the camera, so it no longer fits itself to the map.
	steered      bool
	seedField    ui.Field
	log          logView
	trial        trialDialog
	showsLessons bool
	puzzles      puzzleList
}

func newScreen(app *game.App, config editor.Config, kept *progress) *Screen {
	config.Schema = pilot.Schema()
	return &Screen{
		app: app, bench: editor.New(app, config), progress: kept,
		playback: playback{
			clock: game.NewClock(turnLength, 0.5, 1, 2, 4, 16, game.Instant), tuning: rover.StandardTuning(),
		},
		camera:    camera.Camera{MinZoom: 0.2, MaxZoom: 5},
		seedField: ui.Field{Digits: true, Limit: 19},
	}
}

// New returns free play. rules is a built-in set or a file, or "" for what was open last.
func New(app *game.App, rules string, seed uint64) *Screen {
	config := editor.Config{Folder: folder, Advise: pilot.Advise}
	for _, name := range pilot.BuiltIns() {
		text, _ := pilot.BuiltIn(name)
		config.BuiltIns = append(config.BuiltIns, text)
	}
	s := newScreen(app, config, loadProgress(app))
	text, isBuiltIn := pilot.BuiltIn(rules)
	if isBuiltIn {
		s.bench.OpenBuiltIn(text.Name)
	} else if rules != "" {
		s.bench.OpenFile(rules)
		s.bench.ShowText()
	}
	s.restart(seed)
	return s
}

// Replay returns a screen that plays a recorded run.
func Replay(app *game.App, recorded *pilot.Run) *Screen {
	config := editor.Config{BuiltIns: []*textfile.Text{recorded.Set.Text()}, ReadOnly: true}
	s := newScreen(app, config, loadProgress(app))
	s.replay, s.tuning = recorded, recorded.World.Tuning
	s.restart(recorded.World.Seed)
	return s
}

func (s *Screen) free() bool { return s.lesson == nil && s.puzzle == nil && s.replay == nil }

// Help implements [game.Helper].
func (s *Screen) Help() []string {
	return []string{"rover.help", "rover.help.keys", "help.clock", editor.Help, "help.camera"}
}

// Leave implements [game.Leaver].
func (s *Screen) Leave() {
	s.trial.stop()
	s.bench.Close()
	s.progress.save(s.app)
}

// Draw implements [game.Scene].
func (s *Screen) Draw(u *ui.UI) {
	area := u.Bounds()
	s.drawTopBar(u, &area)
	area = area.Inset(ui.Gap)
	side := area.CutRight(max(540, area.W*0.48, min(area.W-(area.H-130), area.W*0.54, 900)))
	area.CutRight(ui.Gap)
	s.drawGauges(u, area.CutTop(gaugesHeight))
	area.CutTop(ui.Gap)
	switch {
	case s.lesson != nil:
		s.drawLesson(u, &area)
	case s.puzzle != nil:
		s.drawPuzzle(u, &area)
	default:
		s.drawLog(u, &area)
	}
	area.CutBottom(ui.Gap)
	s.debug()
	s.drawMap(u, area)
	s.debug() // the map's buttons may have begun another run
	s.bench.Draw(u, side)
	s.drawTrial(u)
	s.drawLessonList(u)
	s.drawPuzzleList(u)
	if u.Pressed(ui.KeyEscape) {
		s.app.OpenPauseMenu(game.Action{Key: "rover.restart", Do: s.again})
	}
}

func (s *Screen) again() { s.restart(s.run.World.Seed) }

func (s *Screen) newMap() { s.restart(cli.RandomSeed()) }
