package factory

import "github.com/allhands/allhands/modules/factory/board"

func (p *phase) playCards() {
	for _, seat := range p.byPriority(new([MaxSeats]int)) {
		if card := p.card(seat); card != 0 {
			p.beat++
			p.emit(Event{Kind: Played, Seat: seat, By: Nobody, Card: card})
			p.perform(seat, card.Action())
		}
	}
}

func (p *phase) perform(seat int, action Action) {
	facing := p.robots[seat].Facing
	switch action {
	case UTurn:
		p.turn(seat, facing.Opposite())
	case TurnRight:
		p.turn(seat, facing.Right())
	case TurnLeft:
		p.turn(seat, facing.Left())
	case BackUp:
		p.step(seat, facing.Opposite(), ByCard)
	default:
		for range action - BackUp {
			if !p.step(seat, facing, ByCard) {
				return
			}
		}
	}
}

func (p *phase) turn(seat int, facing board.Dir) {
	p.beat++
	p.emit(Event{Kind: Turned, Seat: seat, Cause: ByCard, By: Nobody, Dir: facing})
}

// step moves a robot one square, with the line of robots before it. It reports
// whether the robot moved and is still on the board.
func (p *phase) step(seat int, dir board.Dir, cause Cause) bool {
	p.beat++
	line := append(make([]int, 0, MaxSeats), seat)
	for {
		last := &p.robots[line[len(line)-1]]
		if p.course.Board.Wall(last.Pos, dir) {
			blocker := Nobody
			if len(line) > 1 {
				blocker = line[1]
			}
			p.emit(Event{Kind: Blocked, Seat: seat, Cause: cause, By: blocker, Dir: dir})
			return false
		}
		next := p.solidAt(last.Pos.Step(dir))
		if last.Virtual || next == Nobody {
			break
		}
		line = append(line, next)
	}
	p.emit(Event{Kind: Moved, Seat: seat, Cause: cause, By: Nobody, Dir: dir})
	for _, pushed := range line[1:] {
		p.emit(Event{Kind: Moved, Seat: pushed, Cause: ByPush, By: seat, Dir: dir})
	}
	p.beat++
	p.fall(seat, Nobody)
	for _, pushed := range line[1:] {
		p.fall(pushed, seat)
	}
	return p.robots[seat].Status == Racing
}

// fall destroys the seat's robot if it has no floor under it.
func (p *phase) fall(seat, pusher int) {
	robot := &p.robots[seat]
	if p.floorUnder(robot).Kind != board.Pit {
		return
	}
	cause := ByEdge
	if p.course.Board.Contains(robot.Pos) {
		cause = ByPit
	}
	p.emit(Event{Kind: Destroyed, Seat: seat, Cause: cause, By: pusher})
}

func (p *phase) runPushers() {
	var stood [MaxSeats]board.Pos
	for seat := range p.robots {
		stood[seat] = p.robots[seat].Pos
	}
	for seat := range p.robots {
		robot, square := &p.robots[seat], p.course.Board.At(stood[seat])
		for _, wall := range [...]board.Dir{board.North, board.South, board.East, board.West} {
			if square.Sides[wall].Phases.Has(p.number) && robot.Status == Racing && robot.Pos == stood[seat] {
				p.step(seat, wall.Opposite(), ByPusher)
			}
		}
	}
}
