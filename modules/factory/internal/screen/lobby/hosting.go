package lobby

import (
	"crypto/rand"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/web"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/cup"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/server"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
)

// door is who gets into a hosted game.
type door struct {
	open, allowPlain bool
	port             uint16
	password         string
}

// runningServer is a [*server.Server]. Naming that type in a scene would put a web server into the browser's download.
type runningServer interface {
	Invitations(host string, port uint16) []protocol.Address
	SetOpen(open bool) error
	Direct(do func(*room.Room) error) error
	Close()
}

// hosting is the server in a host's window.
type hosting struct {
	server runningServer
	door   door
	study  *autobot.Study
	// invitations is the addresses to pass on.
	invitations []protocol.Address
	// noPage says why browsers get no game, or is nil.
	noPage error
}

// host opens a game in this window. Nobody has a seat in it yet.
func host(app *game.App, plan room.Plan, d door, name string) (*party, error) {
	if app.Confined() {
		d.open, d.port = false, 0
	}
	listener, address, err := server.ListenAt(d.open, d.port)
	if err != nil {
		return nil, err
	}
	key, err := trust.OwnKey(app.Store)
	app.Report(err)
	page, noPage := web.Handler()
	d.port, address.Fingerprint = address.Port, key.Fingerprint()
	h, hostKey := &hosting{door: d, noPage: noPage}, rand.Text()
	lobby := room.New(room.Config{Seed: room.SecretSeed(), HostKey: hostKey, Password: d.password})
	_ = lobby.Arrange(h.charted(plan)) // refused only in a race
	h.server = server.Start(listener, lobby, server.Options{Key: key, AllowPlain: d.allowPlain, Page: page})
	h.findInvitations()
	p := visit(app, client.Options{Address: address, Hello: protocol.Hello{Watch: true, Name: name, HostKey: hostKey}})
	p.host = h
	return p, nil
}

// charted gives a plan without a chart that of its course.
func (h *hosting) charted(plan room.Plan) room.Plan {
	if plan.Chart == nil {
		h.study.Stop()
		h.study = autobot.StartStudy(plan.Course)
		plan.Chart = h.study.Chart
	}
	return plan
}

func (h *hosting) findInvitations() {
	h.invitations = nil
	if h.door.open {
		h.invitations = h.server.Invitations("", h.door.port)
	}
}

func (p *party) setOpen(open bool) {
	open = open && !p.app.Confined()
	failed := p.app.Report(p.host.server.SetOpen(open))
	p.host.door.open = open && !failed
	p.host.findInvitations()
}

// direct does something to the host's room, and tells the player if that fails.
func (p *party) direct(do func(*room.Room) error) { p.app.Report(p.host.server.Direct(do)) }

// sequel is a way to go on after a race.
type sequel struct {
	key string
	// cupRace is as in [room.Plan].
	cupRace int
	// nextCourse moves on to another course, and atOnce starts as soon as all are ready.
	nextCourse, atOnce bool
}

// sequels lists what a host can do after a race, the likeliest first.
func sequels(standings cup.Standings) []sequel {
	if standings.Race > 0 && !standings.Last() {
		return []sequel{{"factory.cup.next", standings.Race + 1, true, true}}
	}
	return []sequel{
		{"net.rematch", 0, false, true}, {"net.other-course", 0, true, false}, {"factory.cup.three", 1, false, false},
	}
}

func (p *party) goOn(next sequel) {
	p.direct(func(r *room.Room) (err error) {
		plan := r.Plan()
		plan.CupRace = next.cupRace
		if next.nextCourse {
			plan.Chart = nil
			plan.Course, err = course.Load(cup.CourseAfter(plan.Course.Name))
		}
		if err != nil || !r.Over() { // a second click finds the lobby open
			return err
		}
		return r.Again(p.host.charted(plan), room.SecretSeed(), next.atOnce)
	})
}
