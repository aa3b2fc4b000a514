package scene

import (
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/recording"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor"
	"github.com/allhands/allhands/modules/factory/internal/screen/guide"
	"github.com/allhands/allhands/modules/factory/internal/screen/lobby"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup/local"
)

// menu is the race's first screen.
type menu struct {
	app      *game.App
	seed     cli.SeedFlag
	backdrop *play.Backdrop
	// saved is the race to continue, or nil. It is read again after another screen was on top.
	saved     *replay.Recording
	savedRead bool
	// cup is the one to continue, or nil.
	cup    *local.Cup
	guided bool
}

// entry is a line of the menu.
type entry struct {
	// key is that of its title; unless about is given, key+".about" is the line below.
	key   string
	icon  *art.Sprite
	open  func() (game.Scene, error)
	about lang.Phrase
}

func newMenu(app *game.App, seed cli.SeedFlag) *menu {
	m := &menu{app: app, seed: seed}
	m.backdrop = play.NewBackdrop(app, m.exhibition)
	return m
}

func (m *menu) entries() (entries []entry) {
	add := func(key string, icon *art.Sprite, open func() game.Scene) {
		entries = append(entries, entry{key: key, icon: icon, open: func() (game.Scene, error) { return open(), nil }})
	}
	if m.saved != nil && (m.cup == nil || !m.cup.Has(m.saved)) {
		resume := func() (game.Scene, error) { return local.Open(m.app, m.saved) }
		entries = append(entries, entry{"factory.menu.continue", ui.IconPlay, resume, m.saved.Summary})
	}
	if m.cup != nil {
		about := lang.P("factory.cup.race", "n", lang.N(m.cup.Standings.Race), "all", lang.N(cup.Races))
		resume := func() (game.Scene, error) { return m.cup.Continue(m.app) }
		entries = append(entries, entry{"factory.cup.continue", draw.IconCup, resume, about})
	}
	lessons := entry{key: "guide.menu", icon: ui.IconHelp, open: m.guidedRace}
	if !m.guided {
		entries = append(entries, lessons)
	}
	entries = append(entries, entry{key: "factory.menu.quick", icon: ui.IconSkip, open: m.quickRace})
	add("factory.menu.local", draw.IconFlag, func() game.Scene { return setup.New(m.app, m.seed, courseeditor.New) })
	if !store.InBrowser { // a page cannot listen
		add("net.menu.start", lobby.IconHost, func() game.Scene { return lobby.Start(m.app) })
	}
	add("net.menu.join", lobby.IconJoin, func() game.Scene { return lobby.Join(m.app, lobby.Guest{}) })
	add("net.menu.watch", lobby.IconWatch, func() game.Scene { return lobby.Join(m.app, lobby.Guest{Watch: true}) })
	add("workshop.menu", ui.IconEdit, func() game.Scene { return courseeditor.New(m.app) })
	if m.guided {
		entries = append(entries, lessons)
	}
	return entries
}

func (m *menu) guidedRace() (game.Scene, error) {
	return guide.Start(m.app, setup.LoadChoices(m.app).Me, game.Action{Key: "factory.menu.quick", Do: func() {
		if scene, err := m.quickRace(); !m.app.Report(err) {
			m.app.Replace(scene)
		}
	}})
}

func (m *menu) quickRace() (game.Scene, error) {
	starter, err := course.Load(course.Names()[0])
	if err != nil {
		return nil, err
	}
	choices, seed := setup.LoadChoices(m.app), m.seed
	choices.Watch, choices.Others = false, choices.Rivals()
	return local.Start(m.app, factory.Setup{Course: starter, Players: choices.Players()}, seed.TakeSeed())
}

func (m *menu) exhibition() (play.Table, error) {
	shown, err := course.Load("merry-go-round")
	if err != nil {
		return nil, err
	}
	return local.Exhibition(m.app, factory.Setup{Course: shown, Players: autobot.Field(autobot.Medium, 5)})
}

func (*menu) Help() []string { return []string{"factory.help.goal", "factory.help.program"} }

func (m *menu) Update(elapsed time.Duration) {
	if !m.savedRead {
		m.saved, m.savedRead = m.app.LastOpenGame(recording.Mode), true
		m.cup, m.guided = nil, guide.Done(m.app)
		cups := local.OpenCups(m.app)
		if len(cups) > 0 {
			m.cup = &cups[0]
		}
	}
	m.backdrop.Update(elapsed)
}

func (m *menu) Draw(u *ui.UI) {
	const columnWidth = 380
	screen := u.Bounds()
	if _, back := u.TopBar(&screen, u.T("ui.menu"), u.T("factory.title")); back {
		m.app.Pop()
	}
	draw.Depths(u.Canvas, screen, pixel.V(-60, -90))
	screen.CutLeft(max(2*ui.Margin, (screen.W-screen.H-columnWidth)/2))
	column := screen.CutLeft(columnWidth)
	m.backdrop.Draw(u, art.Around(screen.Centre(), screen.W-2*ui.Margin, screen.H-2*ui.Margin))

	entries := m.entries()
	entryHeight := min(62, (column.H-ui.Gap)/float64(len(entries))-ui.Gap)
	column.CutTop((column.H - float64(len(entries))*(entryHeight+ui.Gap)) / 2)
	for i, e := range entries {
		if !drawEntry(u, column.CutTop(entryHeight+ui.Gap).Pad(0, ui.Gap/2), e, i == 0) {
			continue
		}
		if scene, err := e.open(); !m.app.Report(err) {
			m.savedRead = false
			m.app.Push(scene)
		}
	}
}

func drawEntry(u *ui.UI, r art.Rect, e entry, first bool) (clicked bool) {
	if e.about.Key == "" {
		e.about = lang.P(e.key + ".about")
	}
	touch := u.Tile(r, ui.Button{Selected: first && !u.Navigating(), Default: first})
	inside := r.Pad(ui.Margin, (r.H-42)/2)
	u.Sprite(e.icon, art.Around(inside.CutLeft(32).Centre(), 24, 24), ui.Accent)
	inside.CutLeft(ui.Margin)
	u.Label(inside.CutTop(24), u.T(e.key), art.Heading)
	u.Label(inside, u.Say(e.about), art.Small)
	return touch.Clicked
}
