package lobby

import (
	"slices"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/screen/setup"
)

// What the menus offer, in seconds; 0 is none.
var (
	timeLimits = []int{20, 30, 45, 60, 90, 120, protocol.DefaultTimeLimit, 300, 600, 0}
	lastCalls  = []int{0, 15, 30, 60}
)

// rules is the form in which a host chooses the terms.
type rules struct {
	terms                   protocol.Terms
	cup                     bool
	limits, lastCalls, late ui.Menu
}

func newRules(terms protocol.Terms, cup bool) rules {
	terms.StartsAt = 0
	if !slices.Contains(timeLimits, terms.TimeLimit) {
		terms.TimeLimit = protocol.DefaultTimeLimit
	}
	if !slices.Contains(lastCalls, terms.LastCall) {
		terms.LastCall = 0
	}
	return rules{terms: terms, cup: cup}
}

// plan is for a course. If a cup is under way and is to go on, it stays at its race.
func (r *rules) plan(track board.Course, cupRace int) room.Plan {
	plan := room.Plan{Course: track, Terms: r.terms}
	if r.cup {
		plan.CupRace = max(cupRace, 1)
	}
	return plan
}

func (r *rules) draw(u *ui.UI, form *art.Rect) {
	setup.ChooseCup(u, form.CutTop(ui.ControlHeight), &r.cup)
	form.CutTop(ui.Gap)
	selectSeconds(u, formRow(u, form, u.T("net.time-limit")), &r.limits, timeLimits, &r.terms.TimeLimit)
	row := formRow(u, form, u.T("net.last-call"))
	selectSeconds(u, row, &r.lastCalls, lastCalls, &r.terms.LastCall)
	u.Tooltip(row, u.T("net.last-call.tip"))
	choices := []string{u.T(lateRule(false)), u.T(lateRule(true))}
	button := ui.Button{Label: u.T(lateRule(r.terms.FillLate)), Disabled: !timed(r.terms), Tip: u.T("net.late.tip")}
	row = formRow(u, form, u.T("net.late"))
	if rule, picked := r.late.Draw(u, row, button, slices.Index(choices, button.Label), choices...); picked {
		r.terms.FillLate = rule == 1
	}
	aids := formRow(u, form, u.T("net.aids"))
	u.Toggle(aids.CutLeft(110), u.T("factory.scout"), &r.terms.Scout)
	aids.CutLeft(ui.Margin)
	u.Toggle(aids, u.T("factory.advice"), &r.terms.Weisenheimer)
}

func selectSeconds(u *ui.UI, r art.Rect, menu *ui.Menu, choices []int, seconds *int) {
	var labels []string
	for _, choice := range choices {
		labels = append(labels, u.Say(timeLimit(choice)))
	}
	chosen := slices.Index(choices, *seconds)
	menu.Select(u, r, &chosen, labels...)
	*seconds = choices[chosen]
}

func timed(terms protocol.Terms) bool { return terms.TimeLimit > 0 || terms.LastCall > 0 }

func timeLimit(seconds int) lang.Phrase {
	if seconds == 0 {
		return lang.P("net.time-limit.none")
	}
	return lang.P("net.time-limit.seconds", "n", lang.N(seconds))
}

func lateRule(fill bool) string {
	if fill {
		return "net.late.fill"
	}
	return "net.late.destroy"
}
