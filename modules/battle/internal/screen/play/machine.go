package play

import (
	"slices"
	"strings"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
)

const (
	machineHeight = 100
	stateHeight   = 21
)

// stateSpots lays the states round a ring, by column and row, which leaves the middle for the arrows.
var stateSpots = [crew.States][2]int{
	crew.Idle: {0, 0}, crew.Walking: {1, 0}, crew.Working: {2, 0}, crew.WaitingForPower: {2, 1},
	crew.Fighting: {2, 2}, crew.Retreating: {1, 2}, crew.Lost: {0, 2}, crew.Broken: {0, 1},
}

// stateBefore returns the last other state that a bot was in, or its present one if there was none.
func stateBefore(m *stage.Moment, pose *stage.Pose) crew.State {
	for script := m.Script; script != nil; script = script.Earlier {
		walked := slices.ContainsFunc(script.Events, func(event battle.Event) bool {
			walk, ok := event.(battle.Walked)
			return ok && walk.Bot == pose.Bot.ID
		})
		before := script.Before.Bot(pose.Bot.ID).State
		if walked && !before.Walks() && !pose.State.Walks() && pose.State.Able() {
			return crew.Walking
		}
		if before != pose.State {
			return before
		}
	}
	return pose.State
}

// exits returns the reports that lead out of a state.
func exits(state crew.State) (reports []crew.Report) {
	for report, transition := range crew.Transitions {
		if slices.Contains(transition.From, state) {
			reports = append(reports, crew.Report(report))
		}
	}
	return reports
}

// drawMachine draws a bot's state machine. The present state is lit, with thin arrows to those that it can
// lead to, and a bright one from the state before. Pointing at another state shows that one's arrows.
func drawMachine(u *ui.UI, r art.Rect, present, before crew.State, color pixel.RGBA) {
	box := func(state crew.State) art.Rect {
		column := r.Column(stateSpots[state][0], 3, 14)
		return art.R(column.X, r.Y+float64(stateSpots[state][1])*(r.H-stateHeight)/2, column.W, stateHeight)
	}
	from := present
	for state := range crew.States {
		if u.Over(box(state)) {
			from = state
			u.Tooltip(r, describeExits(u, state))
		}
	}
	for _, report := range exits(from) {
		drawArrow(u, box(from), box(crew.Transitions[report].To), r.Centre(), 1, art.Quiet.Scaled(0.7))
	}
	if before != present && from == present {
		drawArrow(u, box(before), box(present), r.Centre(), 2, color)
	}
	for state := range crew.States {
		fill, edge, style := ui.Sunken, art.Edge, art.Small.Centred()
		switch state {
		case present:
			fill, edge, style = color, art.Mix(color, art.White, 0.5), art.Strong.Sized(13).Centred().In(art.Space)
			u.Name(box(state), u.T("machine.present", "state", u.T("machine."+state.String())))
		case before:
			edge = color.Scaled(0.6)
		}
		u.Box(box(state), stateHeight/2, fill, edge)
		u.Label(box(state), u.T("machine."+state.String()), style)
	}
}

func describeExits(u *ui.UI, state crew.State) string {
	lines := []string{u.T("machine." + state.String() + ".tip")}
	for _, report := range exits(state) {
		lines = append(lines,
			u.T("machine.report."+report.String())+" → "+u.T("machine."+crew.Transitions[report].To.String()))
	}
	return strings.Join(lines, "\n")
}

// drawArrow joins two boxes by a curve that bows towards a middle. It keeps to the right, so that two can pass.
func drawArrow(u *ui.UI, from, to art.Rect, middle pixel.Vec, width float64, color pixel.RGBA) {
	const steps = 24
	a, b := from.Centre(), to.Centre()
	bow := pixel.Lerp(pixel.Lerp(a, b, 0.5), middle, 0.75).Add(a.To(b).Unit().Normal().Scaled(7))
	var path []pixel.Vec
	for i := range steps {
		share := float64(i) / steps
		at := pixel.Lerp(pixel.Lerp(a, bow, share), pixel.Lerp(bow, b, share), share)
		if to.Inset(-1).Has(at) {
			break
		}
		path = append(path, at)
	}
	tip := path[len(path)-1]
	angle := path[len(path)-2].To(tip).Angle()
	u.Path(path, width, color)
	u.Polygon([]pixel.Vec{
		tip.Add(art.Polar(2+width, angle)), tip.Add(art.Polar(3+width, angle+2.4)),
		tip.Add(art.Polar(3+width, angle-2.4)),
	}, color)
}
