package factory

import "github.com/allhands/allhands/modules/factory/board"

func (p *phase) fireBoardLasers() {
	first := len(p.events)
	p.eachRacer(func(seat int, robot *Robot) {
		for _, towards := range board.Dirs() {
			strength, dir := p.beamFrom(robot, towards), towards.Opposite()
			if strength > 0 {
				p.emit(Event{Kind: Hit, Seat: seat, Cause: ByLaser, By: Nobody, Dir: dir, Number: strength})
			}
		}
	})
	p.settleHits(first)
}

// beamFrom is the strength of the board laser that reaches a robot from the
// given direction. Real robots shield each other, but never a virtual one.
func (p *phase) beamFrom(robot *Robot, towards board.Dir) int {
	end, shielded := robot.Pos, false
	for pos := range p.course.Board.Ray(robot.Pos, towards) {
		end = pos
		shielded = shielded || pos != robot.Pos && p.solidAt(pos) != Nobody
	}
	if shielded && !robot.Virtual {
		return 0
	}
	return int(p.course.Board.At(end).Sides[towards].Laser)
}

func (p *phase) fireRobotLasers() {
	first := len(p.events)
	p.eachRacer(func(seat int, robot *Robot) {
		if robot.Virtual {
			return
		}
		for pos := range p.course.Board.Ray(robot.Pos, robot.Facing) {
			if target := p.solidAt(pos); target != Nobody && target != seat {
				p.emit(Event{Kind: Hit, Seat: target, Cause: ByShot, By: seat, Dir: robot.Facing, Number: 1})
				return
			}
		}
	})
	p.settleHits(first)
}

// settleHits destroys the robots, and locks the registers, that the hits from
// event first on have earned. The last shot at a robot counts as the kill.
func (p *phase) settleHits(first int) {
	p.beat++
	for i := len(p.events) - 1; i >= first; i-- {
		hit := p.events[i]
		robot := &p.robots[hit.Seat]
		switch {
		case robot.Status != Racing:
		case robot.Damage >= FatalDamage:
			p.emit(Event{Kind: Destroyed, Seat: hit.Seat, Cause: hit.Cause, By: hit.By})
		default:
			p.lockRegisters(hit.Seat)
		}
	}
}

func (p *phase) lockRegisters(seat int) {
	robot := &p.robots[seat]
	for register := board.PhaseCount; robot.Locks() < robot.LocksDue(); register-- {
		if robot.Locked[register-1] {
			continue
		}
		card := robot.Registers[register-1]
		if card == 0 && len(p.deck) > 0 {
			card, p.deck = p.deck[0], p.deck[1:]
		}
		p.emit(Event{Kind: Locked, Seat: seat, By: Nobody, Number: register, Card: card})
	}
}
