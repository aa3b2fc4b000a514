package lobby

import (
	"strings"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// noteAbsences marks the players who are away, and tells of any that an AutoBot takes over.
func (t *table) noteAbsences() {
	racing := !t.state.View.Over
	for number, seat := range t.state.Roster.Seats {
		stoodIn := racing && seat.StandIn != ""
		if stoodIn && !t.shown.StoodIn[number] {
			t.app.Notify(lang.P("net.stand-in", "name", seat.Name))
		}
		t.shown.Away[number], t.shown.StoodIn[number] = racing && seat.Away, stoodIn
	}
}

// DrawControls lets a guest leave a dead game, and the host hand abandoned seats to AutoBots.
func (t *table) DrawControls(u *ui.UI, sidebar *art.Rect) {
	switch {
	case t.state.Err != nil && t.state.Result == nil:
		if u.Button(sidebar.CutTop(40), ui.Button{Label: u.T("net.leave"), Primary: true}) {
			t.app.Pop()
		}
		sidebar.CutTop(ui.Gap)
	case t.hosting():
		t.offerStandIns(u, sidebar)
	}
}

// abandoned lists the seats whose robots still race, with nobody to steer them.
func (t *table) abandoned() (seats []int, names []string) {
	for number, seat := range t.state.Roster.Seats {
		status := t.state.View.Robots[number].Status
		if t.shown.Away[number] && !t.shown.StoodIn[number] && status != factory.Out && status != factory.Finished {
			seats, names = append(seats, number), append(names, seat.Name)
		}
	}
	return seats, names
}

func (t *table) offerStandIns(u *ui.UI, sidebar *art.Rect) {
	const lineHeight = 24
	seats, names := t.abandoned()
	if len(seats) == 0 {
		return
	}
	panel := sidebar.CutTop(lineHeight + ui.ControlHeight + 2*ui.Gap)
	sidebar.CutTop(ui.Gap)
	u.Panel(panel)
	inside := panel.Pad(ui.Margin, ui.Gap)
	row := inside.CutBottom(ui.ControlHeight)
	inside.CutBottom(4)
	u.Label(inside, u.T("net.away", "name", strings.Join(names, ", ")), art.Body.In(art.Amber))

	button := ui.Button{Label: u.T("net.hand-over"), Tip: u.T("net.hand-over.tip")}
	var which int
	var picked bool
	if len(seats) == 1 {
		picked = u.Button(row, button)
	} else {
		which, picked = t.absentees.Draw(u, row, button, -1, names...)
	}
	if picked {
		t.command(protocol.Request{Type: protocol.HandOver, Seat: seats[which], Level: string(autobot.Best)})
	}
}
