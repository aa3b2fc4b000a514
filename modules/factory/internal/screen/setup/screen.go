package setup

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

type screen struct {
	app     *game.App
	seed    cli.SeedFlag
	choices Choices
	courses *CoursePicker
	players Players
}

// New returns the screen that starts a local race, with the seed if one is given. Editor makes the course editor.
func New(app *game.App, seed cli.SeedFlag, editor func(*game.App) game.Scene) game.Scene {
	choices := LoadChoices(app)
	s := &screen{app: app, seed: seed, choices: choices, courses: NewCoursePicker(app, choices.Course)}
	s.courses.Editor = editor
	return s
}

func (*screen) Update(time.Duration) {}

func (*screen) Help() []string { return []string{"factory.help.lineup", "factory.help.goal"} }

func (s *screen) Leave() {
	s.choices.Course = s.courses.Chosen().Source
	s.choices.Save(s.app)
}

func (s *screen) Draw(u *ui.UI) {
	r := u.Bounds()
	if _, back := u.TopBar(&r, u.T("ui.back"), u.T("factory.menu.local")); back {
		s.app.Pop()
	}
	r = r.Inset(ui.Margin)
	side := r.CutRight(PlayersWidth + 2*ui.Margin)
	r.CutRight(ui.Margin)

	inside := u.Panel(r)
	u.Label(inside.CutTop(24), u.T("factory.course"), art.Heading)
	inside.CutTop(4)
	s.courses.Draw(u, inside)

	inside = u.Panel(side)
	u.Label(inside.CutTop(24), u.T("factory.robots"), art.Heading)
	inside.CutTop(4)
	s.players.Draw(u, inside, &s.choices)
	s.offerGo(u, inside)
	s.courses.DrawDialog(u)
}

// offerGo puts the button at the foot of r, and above it whatever stands in its way.
func (s *screen) offerGo(u *ui.UI, r art.Rect) {
	foot := r.CutBottom(44)
	r.CutBottom(ui.Gap)
	ChooseCup(u, r.CutBottom(ui.ControlHeight), &s.choices.Cup)
	setup := factory.Setup{Course: s.courses.Chosen().Course, Players: s.choices.Players()}
	button := ui.Button{Label: u.T("factory.go"), Icon: ui.IconPlay, Primary: true, Default: true}
	if err := cmp.Or(setup.Check(), checkNamesDiffer(setup.Players)); err != nil {
		why, style := u.Explain(err), art.Small.In(art.Amber)
		u.Paragraph(r.CutBottom(style.Height(why, r.W)+4), why, style)
		button.Disabled = true
	}
	if !u.Button(foot, button) {
		return
	}
	start := local.Start
	if s.choices.Cup {
		start = local.StartCup
	}
	if scene, err := start(s.app, setup, s.seed.TakeSeed()); !s.app.Report(err) {
		s.app.Replace(scene)
	}
}

// checkNamesDiffer refuses namesakes, whom the log and the cover could not tell apart.
func checkNamesDiffer(players []factory.Player) error {
	for i, player := range players {
		namesake := func(other factory.Player) bool { return strings.EqualFold(other.Name, player.Name) }
		if slices.ContainsFunc(players[:i], namesake) {
			return lang.P("factory.namesakes", "name", player.Name)
		}
	}
	return nil
}

// ChooseCup offers one race or a cup.
func ChooseCup(u *ui.UI, r art.Rect, cup *bool) {
	Either(u, r, cup, u.T("factory.cup.none"), u.T("factory.cup.three"))
	u.Tooltip(r, u.T("factory.cup.tip"))
}

// Either is [ui.UI.Choice] between two labels, the second of which sets a flag.
func Either(u *ui.UI, r art.Rect, flag *bool, unset, set string) {
	chosen := 0
	if *flag {
		chosen = 1
	}
	u.Choice(r, &chosen, unset, set)
	*flag = chosen == 1
}
