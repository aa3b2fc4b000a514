package factory

import "github.com/allhands/allhands/modules/factory/board"

// ride is where a belt would take one robot.
type ride struct {
	moving bool
	dir    board.Dir
	to     board.Pos
	// jammed is set when the robot of seat by has cancelled the move.
	jammed bool
	by     int
}

// runBelts makes one belt move for all robots at once: on express belts only,
// or on all belts.
func (p *phase) runBelts(stage Cause) {
	var buffer [MaxSeats]ride
	rides := buffer[:len(p.robots)]
	for seat := range p.robots {
		robot := &p.robots[seat]
		floor := p.floorUnder(robot)
		runs := floor.Kind == board.Belt && (floor.Express || stage == ByBelt)
		if runs && robot.Status == Racing && !p.course.Board.Wall(robot.Pos, floor.Dir) {
			rides[seat] = ride{moving: true, dir: floor.Dir, to: robot.Pos.Step(floor.Dir)}
		}
	}
	p.jamCollisions(rides)
	p.jamQueues(rides)

	p.beat++
	for seat, r := range rides {
		switch {
		case r.jammed:
			p.emit(Event{Kind: Blocked, Seat: seat, Cause: stage, By: r.by, Dir: r.dir})
		case r.moving:
			p.emit(Event{Kind: Moved, Seat: seat, Cause: stage, By: Nobody, Dir: r.dir})
			p.followCurve(seat, r.dir, stage)
		}
	}
	p.eachRacer(func(seat int, _ *Robot) { p.fall(seat, Nobody) })
}

// jamCollisions stops real robots that aim at one square or would swap squares.
func (p *phase) jamCollisions(rides []ride) {
	for a := range rides {
		for b := range rides {
			if a == b || !rides[a].moving || !rides[b].moving || p.robots[a].Virtual || p.robots[b].Virtual {
				continue
			}
			swap := rides[a].to == p.robots[b].Pos && rides[b].to == p.robots[a].Pos
			if swap || rides[a].to == rides[b].to {
				rides[a].jammed, rides[a].by = true, b
			}
		}
	}
}

// jamQueues stops real robots behind one that stays, all the way back.
func (p *phase) jamQueues(rides []ride) {
	for changed := true; changed; {
		changed = false
		for seat := range rides {
			r := &rides[seat]
			if !r.moving || r.jammed || p.robots[seat].Virtual {
				continue
			}
			if ahead := p.solidAt(r.to); ahead != Nobody && (!rides[ahead].moving || rides[ahead].jammed) {
				r.jammed, r.by, changed = true, ahead, true
			}
		}
	}
}

// followCurve turns a robot that a belt has just brought onto a curve.
func (p *phase) followCurve(seat int, travel board.Dir, stage Cause) {
	robot := &p.robots[seat]
	if floor := p.floorUnder(robot); floor.CurvesFrom(travel.Opposite()) {
		facing := (robot.Facing + 4 + floor.Dir - travel) % 4
		p.emit(Event{Kind: Turned, Seat: seat, Cause: stage, By: Nobody, Dir: facing})
	}
}
