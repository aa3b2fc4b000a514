package lobby

import (
	"slices"
	"time"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/draw"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/play"
)

var arrivalSound = audio.Melody(audio.Bell, 0.1, 0.07, 523, 659, 784)

// lobby is where everyone waits for the start.
type lobby struct {
	*party
	// racing is set once the party has gone on to the race.
	racing bool
	// taken is how many seats were taken in the last frame.
	taken int
	// invitation is the address that is shown, of several.
	invitation        int
	addresses, levels ui.Menu
	// newcomer is the local player who is being added, or nil.
	newcomer *identity
	question game.Question
}

func newLobby(p *party) *lobby {
	p.poll()
	return &lobby{party: p}
}

func (*lobby) Help() []string { return []string{"net.help.lobby", "net.help.time", "net.help.back"} }

// KeepsRunning lets the race begin while help is open.
func (*lobby) KeepsRunning() bool { return true }

func (l *lobby) Leave() {
	if !l.racing {
		l.close()
	}
}

func (l *lobby) Update(time.Duration) {
	l.poll()
	switch {
	case l.state.View != nil:
		l.racing = true
		l.app.Replace(play.New(l.app, newTable(l.party)))
	case l.app.Report(l.state.Err):
		l.app.Pop()
	case l.state.Roster != nil:
		if len(l.state.Roster.Seats) > l.taken {
			l.app.Sound.Play(arrivalSound)
		}
		l.taken = len(l.state.Roster.Seats)
	}
}

func (l *lobby) Draw(u *ui.UI) {
	const widest, highest = 1400, 760
	r := u.Bounds()
	if _, back := u.TopBar(&r, u.T("net.leave"), u.T("net.lobby")); back {
		l.leave()
	}
	if l.state.Roster == nil || l.state.Roster.Started {
		drawBusy(u, art.Around(r.Centre(), 360, 24), u.T("net.connecting", "address", l.address.String()))
		return
	}
	r = art.Around(r.Centre(), min(r.W, widest), min(r.H, highest)).Inset(ui.Margin)
	left := r.CutLeft(r.W * 0.31)
	r.CutLeft(ui.Margin)
	right := r.CutRight(r.W * 0.39)
	r.CutRight(ui.Margin)

	l.drawAddress(u, &left)
	l.drawCourse(u, left)
	l.drawSeats(u, r)
	l.chat.draw(u, headed(u, right, u.T("factory.chat")), l.say)
	l.drawNewcomer(u)
	if l.question.Open() {
		l.question.Draw(u)
	} else if !u.Covered() && u.Pressed(ui.KeyEscape) {
		l.leave()
	}
}

func (l *lobby) leave() {
	if roster := l.state.Roster; l.hosting() && roster != nil {
		people := slices.DeleteFunc(roster.Players(), func(player factory.Player) bool { return player.Bot != "" })
		if len(people)+roster.Watchers > len(l.seats) {
			l.question.Ask("net.close", lang.P("net.close.text"), game.Action{Key: "net.close.yes", Do: l.app.Pop})
			return
		}
	}
	l.app.Pop()
}

// drawAddress cuts a panel with the address to pass on off the top of a column.
func (l *lobby) drawAddress(u *ui.UI, column *art.Rect) {
	heading, note := "net.lobby.pass-on", u.T("net.lobby.open")
	switch {
	case !l.hosting():
		heading, note = "net.lobby.server", u.T("net.lobby.guest")
	case !l.open:
		note = u.T("net.lobby.closed")
	case len(l.invitations) == 0:
		note = u.T("net.lobby.no-network")
	}
	if l.password != "" {
		note += " " + u.T("net.lobby.password")
	}
	height := 2*ui.Margin + 24 + 40 + 2*ui.Gap + art.Small.Height(note, column.W-2*ui.Margin)
	inside := headed(u, column.CutTop(height), u.T(heading))
	column.CutTop(ui.Margin)

	choices := []string{l.address.String()}
	for i, address := range l.invitations {
		choices = slices.Insert(choices, i, address.String())
	}
	row, shown := inside.CutTop(40), choices[l.invitation]
	if u.Button(row.CutRight(40), ui.Button{Icon: iconCopy, Tip: u.T("net.copy")}) {
		u.Clipboard.Copy(shown)
		l.app.Notify(lang.P("net.copied", "address", shown))
	}
	row.CutRight(4)
	if len(choices) > 1 {
		l.addresses.Select(u, row, &l.invitation, choices...)
	} else {
		u.Box(row, 7, ui.Sunken, art.Edge)
		u.Label(row.Pad(10, 0), shown, art.Code.Sized(17).In(ui.Accent).Centred())
	}
	inside.CutTop(ui.Gap)
	u.Paragraph(inside, note, art.Small)
}

func (l *lobby) drawCourse(u *ui.UI, r art.Rect) {
	chosen, terms := &l.state.Welcome.Course, l.state.Welcome.Terms
	allowed := map[bool]string{true: u.T("net.allowed"), false: u.T("net.forbidden")}
	facts := [][2]string{{u.T("net.time-limit"), u.Say(timeLimit(terms.TimeLimit))}}
	if terms.TimeLimit > 0 {
		facts = append(facts, [2]string{u.T("net.late"), u.T(lateRule(terms.FillLate))})
	}
	facts = append(facts, [2]string{u.T("factory.scout"), allowed[terms.Scout]}, [2]string{u.T("factory.advice"), allowed[terms.Weisenheimer]})
	inside := headed(u, r, u.Say(course.Title(chosen.Name)))
	for _, fact := range slices.Backward(facts) {
		row := inside.CutBottom(21)
		u.Label(row.CutLeft(100), fact[0], art.Small)
		u.Label(row, fact[1], art.Small.In(art.Ink).Righted())
	}
	inside.CutBottom(ui.Gap)
	draw.Preview(u.Canvas, inside, chosen, draw.Machinery{})
}

// drawStart is the host's Go, or what the others are waiting for.
func (l *lobby) drawStart(u *ui.UI, r art.Rect) {
	seats, wanted := len(l.state.Roster.Seats), l.state.Welcome.Terms.StartsAt
	switch {
	case !l.state.Online:
		drawBusy(u, r, u.T("net.lobby.reconnecting"))
	case l.hosting():
		button := ui.Button{Label: u.T("factory.go"), Icon: ui.IconPlay, Tip: u.T("net.go.tip"), Primary: true, Disabled: seats == 0}
		if u.Button(r, button) {
			l.command(protocol.Request{Type: protocol.Start})
		}
	case wanted > 0:
		drawBusy(u, r, u.T("net.lobby.missing", "count", lang.N(max(wanted-seats, 1))))
	default:
		drawBusy(u, r, u.T("net.lobby.waiting"))
	}
}

// drawNewcomer asks for the name and colour of another person at the host's computer.
func (l *lobby) drawNewcomer(u *ui.UI) {
	if l.newcomer == nil {
		return
	}
	added := false
	closed := u.Dialog(u.T("net.add-local.title"), 440, ui.DialogChrome+3*ui.ControlHeight+3*ui.Gap, func(form art.Rect) {
		entered := l.newcomer.draw(u, &form, true)
		valid, buttons := factory.CheckName(l.newcomer.name.Text) == nil, form.CutBottom(ui.ControlHeight)
		added = (u.ButtonRight(&buttons, ui.Button{Label: u.T("net.add"), Primary: true, Disabled: !valid}) || entered) && valid
	})
	if added {
		l.seat(l.newcomer.player())
	}
	if added || closed {
		l.newcomer = nil
	}
}
