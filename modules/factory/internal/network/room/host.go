package room

import (
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func (r *Room) obeyHost(request protocol.Request) (err error) {
	switch request.Type {
	case protocol.AddBot:
		err = r.addBot(request.Level)
	case protocol.Remove:
		err = r.remove(request.Seat)
	case protocol.Start:
		err = r.start()
	case protocol.HandOver:
		err = r.standIn(request.Seat, request.Level)
	case protocol.End:
		err = r.end()
	}
	if err == nil {
		r.playOn()
		r.publishUpdate()
	}
	return err
}

func (r *Room) addBot(levelName string) error {
	level, err := parseLevel(levelName)
	if err != nil {
		return err
	}
	if err := r.checkFreeSeat(); err != nil {
		return err
	}
	r.seatBot(level)
	r.publishRoster()
	return nil
}

func (r *Room) seatAt(number int) (*seat, error) {
	if number < 0 || number >= len(r.seats) {
		return nil, lang.P("factory.refused.seat", "seat", lang.N(number))
	}
	return r.seats[number], nil
}

func (r *Room) remove(number int) error {
	s, err := r.seatAt(number)
	switch {
	case err != nil:
		return err
	case r.match != nil:
		return lang.P("net.refused.started")
	case s.occupant != nil:
		TurnAway(s.occupant.peer, lang.P("net.refused.removed"), true)
		r.leave(s.occupant)
	default:
		r.removeSeat(s)
		r.publishRoster()
	}
	return nil
}

func (r *Room) standIn(number int, levelName string) error {
	s, err := r.seatAt(number)
	if err != nil {
		return err
	}
	level, err := parseLevel(levelName)
	if err != nil {
		return err
	}
	if !s.away() {
		return lang.P("net.refused.occupied", "name", s.player.Name)
	}
	r.handOver(s, level)
	return nil
}

func (r *Room) end() error {
	if r.match == nil {
		return lang.P("net.refused.not-started")
	}
	return r.apply(factory.Command{End: true})
}
