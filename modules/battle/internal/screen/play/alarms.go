package play

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/captain"
	"github.com/allhands/allhands/modules/battle/internal/draw/palette"
	"github.com/allhands/allhands/modules/battle/internal/draw/sound"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const (
	alarmsFile    = "battle/alarms.json"
	alarmsVersion = 1
	// alarmRest is the phases after a crisis in which one of the same kind does not pause again.
	alarmRest = 6
	// missileRest is longer, since missiles come one after another, and the answer to each is the same.
	missileRest = 24
)

var iconBell = ui.NewIcon(func(p art.Pen) {
	p.Shape(2.5, 11.5, 4, 9.5, 4.3, 4.5, 8, 2, 11.7, 4.5, 12, 9.5, 13.5, 11.5).Lines(7, 14.2, 9, 14.2)
})

// alarms is what a captain's battle pauses for.
type alarms struct {
	Version int      `json:"version"`
	Muted   []string `json:"muted"`

	// resting holds the phase until which each kind stays quiet.
	resting [captain.Alarms]int
}

func loadAlarms(app *game.App) alarms {
	a := alarms{Version: alarmsVersion}
	app.Report(store.Load(app.Store, alarmsFile, alarmsVersion, &a))
	return a
}

// drawSwitch lets the player say whether an alarm pauses.
func (a *alarms) drawSwitch(u *ui.UI, app *game.App, r art.Rect, label string, alarm captain.Alarm) {
	pauses := !slices.Contains(a.Muted, alarm.String())
	if !u.Toggle(r, label, &pauses) {
		return
	}
	change := func(kept *alarms) {
		kept.Version, kept.Muted = alarmsVersion, store.WithWord(kept.Muted, alarm.String(), !pauses)
	}
	change(a)
	app.Report(store.Update(app.Store, alarmsFile, alarmsVersion, change))
}

func (s *Screen) drawAlarms(u *ui.UI, r art.Rect) {
	const rowHeight = 30
	inside := u.Panel(r.CutTop(2*ui.Margin + 32 + float64(captain.Alarms)*rowHeight))
	if sideHeader(u, &inside, u.T("alarms.title")) {
		s.drawer = noDrawer
	}
	for alarm := range captain.Alarms {
		s.alarms.drawSwitch(u, s.app, inside.CutTop(rowHeight), u.T("alarms."+alarm.String()), alarm)
	}
}

// notice is why a captain's battle is paused.
type notice struct {
	title, text lang.Phrase
	alarm       crew.Choice[captain.Alarm]
	ship        ecs.ID
	room        ship.ModuleID
}

// raiseAlarm gives notice of the most pressing crisis of the phase being shown, and reports whether there is one.
func (s *Screen) raiseAlarm() bool {
	a, now := &s.alarms, s.play.Begun()
	for _, crisis := range s.chair().Crises(s.play.Frame()) {
		if now < a.resting[crisis.Alarm] || slices.Contains(a.Muted, crisis.Alarm.String()) {
			continue
		}
		if crisis.Alarm == captain.Missile {
			a.resting[crisis.Alarm] = now + missileRest
		} else if crisis.Alarm < captain.GunsReady && crisis.Alarm != captain.Reinforcements {
			a.resting[crisis.Alarm] = now + alarmRest
		}
		advice := lang.P("crisis." + crisis.Alarm.String() + ".advice")
		s.notice = &notice{crisis.Says, advice, crew.Choose(crisis.Alarm), crisis.Ship, crisis.Room}
		// The focus also takes the next order, so it moves only to a ship that waits for one.
		if s.selection == nothing && (crisis.Room != ship.NoModule || crisis.Alarm >= captain.GunsReady) {
			s.focus(crisis.Ship)
		}
		s.app.Sound.Play(sound.Fault)
		return true
	}
	return false
}

func (s *Screen) drawNotice(u *ui.UI, m *stage.Moment, open *art.Rect) {
	n := s.notice
	if n == nil {
		return
	}
	color, label := palette.Side(team.Left), "chair.engage"
	if n.alarm.Given {
		label = "chair.continue"
	}
	if n.alarm.Given && n.alarm.Value < captain.GunsReady {
		color = art.Orange
	}
	card, foot := drawCard(u, open, u.Say(n.title), u.Say(n.text), color)
	if n.room != ship.NoModule {
		s.pointOut(u, card, s.roomSpot(m, n.ship, n.room), color)
	}
	resume := ui.Button{Label: u.T(label), Icon: ui.IconPlay, Primary: true, Default: true, Color: color}
	if u.ButtonRight(&foot, resume) {
		s.play.Clock.Paused = false
	}
	if n.alarm.Given {
		s.alarms.drawSwitch(u, s.app, foot, u.T("alarms.this"), n.alarm.Value)
	}
}
