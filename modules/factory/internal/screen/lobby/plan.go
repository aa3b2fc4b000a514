package lobby

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// planner is the dialog in which the host changes the course and the rules.
type planner struct {
	courses *setup.CoursePicker
	rules   rules
}

// drawCourse shows what is going to be played.
func (l *lobby) drawCourse(u *ui.UI, r art.Rect) {
	welcome := l.state.Welcome
	terms, allowed := welcome.Terms, map[bool]string{true: u.T("net.allowed"), false: u.T("net.forbidden")}
	facts := [][2]string{{u.T("net.time-limit"), u.Say(timeLimit(terms.TimeLimit))}}
	if terms.LastCall > 0 {
		facts = append(facts, [2]string{u.T("net.last-call"), u.Say(timeLimit(terms.LastCall))})
	}
	if timed(terms) {
		facts = append(facts, [2]string{u.T("net.late"), u.T(lateRule(terms.FillLate))})
	}
	facts = append(facts,
		[2]string{u.T("factory.scout"), allowed[terms.Scout]},
		[2]string{u.T("factory.advice"), allowed[terms.Weisenheimer]})
	inside := headed(u, r, u.Say(course.Title(welcome.Course.Name)))
	if l.hosting() {
		if u.Button(inside.CutBottom(ui.ControlHeight), ui.Button{Label: u.T("net.change"), Icon: ui.IconEdit}) {
			l.planner = &planner{setup.NewCoursePicker(l.app, ""), newRules(terms, welcome.CupRace > 0)}
			l.planner.courses.Choose(welcome.Course)
		}
		inside.CutBottom(ui.Gap)
	}
	list := &inside
	if inside.W > 1.5*inside.H {
		list = new(inside.CutRight(inside.W * 0.6))
	}
	for _, fact := range slices.Backward(facts) {
		row := list.CutBottom(21)
		u.Label(row.CutLeft(100), fact[0], art.Small)
		u.Label(row, fact[1], art.Small.In(art.Ink).Righted())
	}
	draw.Preview(u.Canvas, inside.Inset(4), &welcome.Course, draw.Machinery{})
}

func (l *lobby) drawPlanner(u *ui.UI) {
	p, applied := l.planner, false
	if p == nil {
		return
	}
	closed := u.Dialog(u.T("net.change"), 1200, 620, func(inside art.Rect) {
		form := inside.CutRight(setup.PlayersWidth)
		inside.CutRight(2 * ui.Margin)
		p.courses.Draw(u, inside)
		applied = u.Button(form.CutBottom(44), ui.Button{Label: u.T("net.apply"), Icon: ui.IconCheck, Primary: true})
		p.rules.draw(u, &form)
	})
	p.courses.DrawDialog(u)
	if applied {
		plan := p.rules.plan(p.courses.Chosen().Course, l.state.Welcome.CupRace)
		l.direct(func(r *room.Room) error {
			if r.Match() == nil { // a rematch may have started meanwhile, and needs its chart
				plan = l.host.charted(plan)
			}
			return r.Arrange(plan)
		})
	}
	if applied || closed {
		l.planner = nil
	}
}
