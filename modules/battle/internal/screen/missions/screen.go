// Package missions is the screen on which a mission is chosen, and its briefing read.
package missions

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/screen/forms"
	"github.com/allhands/allhands/modules/battle/internal/screen/play"
)

const (
	listWidth = 284
	rowHeight = 44
)

type screen struct {
	app      *game.App
	all      []*mission.Mission
	progress mission.Progress
	// stale is set while a battle, which may earn stars, lies on top.
	stale  bool
	scroll ui.Scroll
	// revealed is the mission that the list last scrolled to.
	revealed *mission.Mission
	briefing briefing
}

// New returns the screen, at the first mission that has not been won.
func New(app *game.App) game.Scene { return Showing(app, nil) }

// Showing returns the screen at a mission, which may be from outside the library.
func Showing(app *game.App, shown *mission.Mission) game.Scene {
	s := &screen{app: app}
	var problems []error
	s.all, problems = mission.All(app.Store)
	for _, err := range problems {
		app.Report(err)
	}
	s.loadProgress()
	if shown == nil {
		unwon := slices.IndexFunc(s.all, func(m *mission.Mission) bool { return s.stars(m) == 0 })
		shown = s.all[max(0, unwon)]
	}
	s.show(shown)
	return s
}

func (s *screen) loadProgress() {
	var err error
	s.app.Store.Flush() // the last battle's stars may still be on their way
	s.progress, err = mission.LoadProgress(s.app.Store)
	s.app.Report(err)
}

func (s *screen) show(m *mission.Mission) {
	i := slices.IndexFunc(s.all, func(listed *mission.Mission) bool {
		return listed == m || m.Name != "" && listed.Name == m.Name
	})
	if i < 0 {
		i, s.all = len(s.all), append(s.all, m)
	}
	s.briefing = briefing{mission: s.all[i]}
	s.app.Report(s.briefing.use(s.all[i].Match(forms.TrialSeed)))
}

func (s *screen) Help() []string { return []string{"missions.help"} }

func (s *screen) Update(time.Duration) {
	if s.stale {
		s.stale = false
		s.loadProgress()
	}
}

func (s *screen) Draw(u *ui.UI) {
	const widest = 1100
	page := u.Bounds()
	top := page.CutTop(ui.BarHeight)
	page = page.Inset(ui.Gap)
	list := page.CutLeft(listWidth)
	page.CutLeft(ui.Gap)
	width := min(page.W, widest)
	sheet := page.CutBottom(min(s.briefing.height(u, width), page.H*0.7))

	s.briefing.drawChart(u, page)
	s.drawList(u, list)
	if s.briefing.draw(u, s, art.Around(sheet.Centre(), width, sheet.H)) {
		s.launch()
	}
	bar, back := u.TopBar(&top, u.T("ui.back"), u.T("missions.title"))
	s.app.HelpButton(&bar)
	s.drawTotal(u, bar)
	for _, path := range u.Input().Dropped {
		if m, err := mission.Load(path); !s.app.Report(err) {
			s.show(m)
		}
	}
	if back || u.Pressed(ui.KeyEscape) {
		s.app.Pop()
	}
}

func (s *screen) drawTotal(u *ui.UI, bar art.Rect) {
	earned, all := 0, 0
	for _, m := range s.all {
		earned, all = earned+s.stars(m), all+1+len(m.Stars)
	}
	bar.CutRight(u.Label(bar.Pad(ui.Gap, 0), lang.N(earned)+" / "+lang.N(all), art.Heading.Righted()) + ui.Gap)
	forms.DrawStar(u, bar.CutRight(30).Centre(), 20, true)
}

func (s *screen) stars(m *mission.Mission) int {
	return min(max(s.progress.Stars[m.Name], 0), 1+len(m.Stars))
}

func (s *screen) drawList(u *ui.UI, r art.Rect) {
	r.H = min(r.H, float64(len(s.all))*rowHeight+2*ui.Gap)
	u.Glass(r)
	r = r.Inset(ui.Gap)
	if chosen := s.briefing.mission; chosen != s.revealed {
		row := float64(slices.Index(s.all, chosen))
		s.scroll.Offset, s.revealed = max((row+1)*rowHeight-r.H, min(s.scroll.Offset, row*rowHeight)), chosen
	}
	s.scroll.List(u, r, len(s.all), rowHeight, func(i int, row art.Rect) {
		m := s.all[i]
		if u.Tile(row.Pad(0, 1), ui.Button{Flat: true, Selected: m == s.briefing.mission}).Clicked {
			s.show(m)
		}
		badge, color := row.CutLeft(38).Centre(), art.Quiet
		if s.stars(m) > 0 {
			color = art.Cyan
		}
		u.Ring(badge, 13, 1.5, color)
		u.Text(badge, lang.N(i+1), art.Strong.Sized(13).Centred().In(color))
		stars := row.CutRight(60).Pad(4, 0)
		for n := range 1 + len(m.Stars) {
			forms.DrawStar(u, stars.Column(n, mission.MaxStars, 0).Centre(), 15, n < s.stars(m))
		}
		row = row.Pad(2, 4)
		u.Label(row.Row(0, 2, 0), m.Title.In(u.Code()), art.Strong)
		u.Label(row.Row(1, 2, 0), u.T(kindOf(m, i)), art.Small)
	})
}

// kindOf returns the key of a word for what sort of mission the one at an index is.
func kindOf(m *mission.Mission, index int) string {
	objectives := m.Match(0).Objectives
	switch {
	case index < mission.Tutorials:
		return "missions.kind.tutorial"
	case index >= len(mission.Builtins()):
		return "missions.kind.own"
	case len(objectives) == 0:
		return "missions.kind.destroy"
	}
	return "missions.kind." + objectives[0].Task.String()
}

func (s *screen) launch() {
	match := s.briefing.match
	match.Seed, match.Captain = cli.RandomSeed(), true
	back := func(shown *mission.Mission) {
		if shown != s.briefing.mission {
			s.show(shown)
		}
		s.app.Pop()
	}
	if next, err := play.Launch(s.app, match, options(s.app, s.briefing.mission, back)); !s.app.Report(err) {
		s.stale = true
		s.app.Push(next)
	}
}
