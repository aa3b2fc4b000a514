package factory

import (
	"slices"

	"github.com/allhands/allhands/modules/factory/board"
)

// PlayPhase plays one phase, from 1 to 5, with the cards in the robots'
// registers; an empty register does nothing. It changes robots, of which there
// may be [MaxSeats] at most, and returns events with what happened appended.
func PlayPhase(course *board.Course, robots []Robot, number int, events []Event) []Event {
	p := phase{course: course, robots: robots, number: number, events: events}
	p.play()
	return p.events
}

// phase is a phase being played.
type phase struct {
	course *board.Course
	robots []Robot
	number int
	beat   int
	events []Event
	// deck holds the undealt cards, for registers that lock while they are empty.
	deck []Card
}

func (p *phase) play() {
	p.playCards()
	p.runBelts(ByExpress)
	p.runBelts(ByBelt)
	p.runPushers()
	p.eachRacer(p.turnOnGear)
	p.eachRacer(p.crush)
	p.fireBoardLasers()
	p.fireRobotLasers()
	p.eachRacer(p.useSquare)
	if p.number == board.PhaseCount {
		p.eachRacer(p.endRound)
	}
	p.placeFinishers()
}

func (p *phase) emit(e Event) {
	e.Phase, e.Beat = p.number, p.beat
	e.Apply(p.robots)
	p.events = append(p.events, e)
}

// eachRacer plays one beat for all robots on the board, in seat order.
func (p *phase) eachRacer(stage func(seat int, robot *Robot)) {
	p.beat++
	for seat := range p.robots {
		if robot := &p.robots[seat]; robot.Status == Racing {
			stage(seat, robot)
		}
	}
}

// card is what the seat plays in this phase, or 0.
func (p *phase) card(seat int) Card {
	if robot := &p.robots[seat]; robot.Status == Racing && !robot.Down {
		return robot.Registers[p.number-1]
	}
	return 0
}

// byPriority lists the seats by this phase's card, highest first, then by seat.
func (p *phase) byPriority(buffer *[MaxSeats]int) []int {
	seats := buffer[:len(p.robots)]
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return int(p.card(b)) - int(p.card(a)) })
	return seats
}

// solidAt is the seat of the real robot at pos, or Nobody.
func (p *phase) solidAt(pos board.Pos) int {
	for seat := range p.robots {
		if robot := &p.robots[seat]; robot.Pos == pos && robot.solid() {
			return seat
		}
	}
	return Nobody
}

func (p *phase) floorUnder(robot *Robot) board.Floor { return p.course.Board.At(robot.Pos).Floor }

func (p *phase) turnOnGear(seat int, robot *Robot) {
	floor := p.floorUnder(robot)
	if floor.Kind != board.Gear {
		return
	}
	facing := robot.Facing.Left()
	if floor.Clockwise {
		facing = robot.Facing.Right()
	}
	p.emit(Event{Kind: Turned, Seat: seat, Cause: ByGear, By: Nobody, Dir: facing})
}

func (p *phase) crush(seat int, robot *Robot) {
	if p.floorUnder(robot).Crusher.Has(p.number) {
		p.emit(Event{Kind: Destroyed, Seat: seat, Cause: ByCrusher, By: Nobody})
	}
}

// useSquare gives a robot what its square offers: archive, flag and garage.
func (p *phase) useSquare(seat int, robot *Robot) {
	floor, flag := p.floorUnder(robot), p.course.FlagAt(robot.Pos)
	if (floor.Kind == board.Garage || flag > 0) && robot.Archive != robot.Pos {
		p.emit(Event{Kind: Archived, Seat: seat, By: Nobody})
	}
	if flag > 0 && flag == robot.NextFlag {
		p.emit(Event{Kind: Touched, Seat: seat, By: Nobody, Number: flag})
	}
	p.repair(seat, int(floor.Repair), ByGarage)
}

func (p *phase) repair(seat, points int, cause Cause) {
	points = min(points, p.robots[seat].Damage)
	if points > 0 {
		p.emit(Event{Kind: Repaired, Seat: seat, Cause: cause, By: Nobody, Number: points})
	}
}

// endRound lets flags repair, and makes virtual robots real that stand alone.
func (p *phase) endRound(seat int, robot *Robot) {
	if p.course.FlagAt(robot.Pos) > 0 {
		p.repair(seat, 1, ByFlag)
	}
	if robot.Virtual && !sharesSquare(p.robots, seat) {
		p.emit(Event{Kind: BecameReal, Seat: seat, By: Nobody})
	}
}

func sharesSquare(robots []Robot, seat int) bool {
	for other := range robots {
		if other != seat && robots[other].Status == Racing && robots[other].Pos == robots[seat].Pos {
			return true
		}
	}
	return false
}

func (p *phase) placeFinishers() {
	p.beat++
	place := 0
	for seat := range p.robots {
		place = max(place, p.robots[seat].Place)
	}
	for _, seat := range p.byPriority(new([MaxSeats]int)) {
		if robot := &p.robots[seat]; robot.Status == Racing && robot.NextFlag > len(p.course.Flags) {
			place++
			p.emit(Event{Kind: Placed, Seat: seat, By: Nobody, Number: place})
		}
	}
}
