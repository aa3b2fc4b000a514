package lobby

import (
	"slices"
	"strings"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/cup"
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
	taken      int
	invitation invitation
	levels     ui.Menu
	list       ui.Scroll
	// tab is the panel that a phone shows.
	tab int
	// naming and planner are the open dialogs, or nil.
	naming   *naming
	planner  *planner
	question game.Question
}

func newLobby(p *party) *lobby {
	p.poll()
	return &lobby{party: p}
}

func (*lobby) Help() []string { return []string{"net.help.lobby", "net.help.time", "net.help.back"} }

// KeepsRunning lets the race begin while help is open.
func (*lobby) KeepsRunning() bool { return true }

func (*lobby) FitsSmallScreens() {}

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
	r, title := u.Bounds(), u.T("net.lobby")
	if welcome := l.state.Welcome; welcome != nil && welcome.CupRace > 0 {
		title = u.T("factory.cup.race", "n", lang.N(welcome.CupRace), "all", lang.N(cup.Races))
	}
	draw.Depths(u.Canvas, r, pixel.V(-60, -90))
	if _, back := u.TopBar(&r, u.T("net.leave"), title); back {
		l.AskToLeave(l.app.Pop)
	}
	switch {
	case l.state.Roster == nil || l.state.Roster.Started:
		drawBusy(u, art.Around(r.Centre(), min(r.W, 360), 24), u.T("net.connecting", "address", l.address.String()))
		return
	case play.Small(u):
		l.drawTabs(u, r.Inset(ui.Gap))
	default:
		l.drawColumns(u, art.Around(r.Centre(), min(r.W, 1400), min(r.H, 760)).Inset(ui.Margin))
	}
	l.drawNaming(u)
	l.drawPlanner(u)
	if l.question.Open() {
		l.question.Draw(u)
	} else if !u.Covered() && u.Pressed(ui.KeyEscape) {
		l.AskToLeave(l.app.Pop)
	}
}

func (l *lobby) drawColumns(u *ui.UI, r art.Rect) {
	left := r.CutLeft(r.W * 0.31)
	r.CutLeft(ui.Margin)
	right := r.CutRight(r.W * 0.44)
	r.CutRight(ui.Margin)
	if l.hosting() {
		l.drawInvitation(u, left)
		l.drawCourse(u, right.CutTop(right.H*0.66))
		right.CutTop(ui.Margin)
	} else {
		l.drawCourse(u, left)
	}
	l.drawStart(u, r.CutBottom(48))
	r.CutBottom(ui.Margin)
	l.drawSeats(u, r)
	l.drawChat(u, right)
}

// drawTabs is for a phone: one panel at a time, with the main button always in reach.
func (l *lobby) drawTabs(u *ui.UI, r art.Rect) {
	chat := u.T("factory.chat")
	if l.chat.unread > 0 {
		chat = u.T("factory.chat.unread", "n", lang.N(l.chat.unread))
	}
	labels := []string{u.T("factory.robots"), u.T("factory.course"), chat}
	panels := []func(*ui.UI, art.Rect){l.drawSeats, l.drawCourse, l.drawChat}
	if l.hosting() {
		labels, panels = append(labels, u.T("net.invite.short")), append(panels, l.drawInvitation)
	}
	controls := &r
	if r.W > r.H {
		controls = new(r.CutRight(280))
		r.CutRight(ui.Gap)
	}
	u.Choice(controls.CutTop(40), &l.tab, labels...)
	controls.CutTop(ui.Gap)
	l.drawStart(u, controls.CutBottom(48))
	controls.CutBottom(ui.Gap)
	panels[l.tab](u, r)
}

func (l *lobby) drawChat(u *ui.UI, r art.Rect) {
	l.chat.draw(u, headed(u, r, u.T("factory.chat")), l.say)
}

// AskToLeave warns a host who has guests.
func (l *lobby) AskToLeave(leave func()) {
	if roster := l.state.Roster; l.hosting() && roster != nil {
		people := slices.DeleteFunc(roster.Players(), func(player factory.Player) bool { return player.Bot != "" })
		if len(people)+roster.Watchers > len(l.seats) {
			l.question.Ask("net.close", lang.P("net.close.text"), game.Action{Key: "net.close.yes", Do: leave})
			return
		}
	}
	l.sayGoodbye()
	leave()
}

// drawStart is the host's Go, a guest's Ready, or what a watcher is waiting for.
func (l *lobby) drawStart(u *ui.UI, r art.Rect) {
	roster, wanted := l.state.Roster, l.state.Welcome.Terms.StartsAt
	switch {
	case !l.state.Online:
		drawBusy(u, r, u.T("net.lobby.reconnecting"))
	case l.hosting():
		l.offerGo(u, r)
	case wanted > 0:
		drawBusy(u, r, u.T("net.lobby.missing", "count", lang.N(max(wanted-len(roster.Seats), 1))))
	case roster.Seat == factory.Nobody:
		drawBusy(u, r, u.T("net.lobby.waiting"))
	default:
		ready, button := roster.Seats[roster.Seat].Ready, ui.Button{Label: u.T("net.ready.say"), Primary: true}
		if ready {
			button = ui.Button{Label: u.T("net.ready.said"), Icon: ui.IconCheck, Selected: true, Color: art.Green}
		}
		if u.Button(r, button) {
			l.command(protocol.Request{Type: protocol.Ready, Ready: !ready})
		}
	}
}

func (l *lobby) offerGo(u *ui.UI, r art.Rect) {
	var awaited []string
	for _, seat := range l.state.Roster.Seats {
		if !seat.Ready {
			awaited = append(awaited, seat.Name)
		}
	}
	button := ui.Button{Label: u.T("factory.go"), Icon: ui.IconPlay, Tip: u.T("net.go.tip"), Primary: awaited == nil}
	button.Disabled = len(l.state.Roster.Seats) == 0
	start := game.Action{Key: "net.go.anyway", Do: func() { l.command(protocol.Request{Type: protocol.Start}) }}
	switch {
	case !u.Button(r, button):
	case awaited == nil:
		start.Do()
	default:
		l.question.Ask("net.go.unready", lang.P("net.go.unready.text", "names", strings.Join(awaited, ", ")), start)
	}
}
