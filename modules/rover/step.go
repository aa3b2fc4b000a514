package rover

import (
	"slices"

	"github.com/allhands/allhands/game/dice"
)

// Command is what the rover is told to do in one turn. Its text is part of the recording format.
type Command string

// The commands. The last two take no turn: with them the rover's thinker gives up.
const (
	MoveNorth     Command = "n"
	MoveEast      Command = "e"
	MoveSouth     Command = "s"
	MoveWest      Command = "w"
	Scan          Command = "scan"
	Collect       Command = "collect"
	Wait          Command = "wait"
	HaltStalled   Command = "stalled"
	HaltRuleError Command = "rule-error"
)

// Direction returns the way that a move goes, and NoDirection for any other command.
func (c Command) Direction() Direction {
	return Direction(slices.Index([]Command{MoveNorth, MoveEast, MoveSouth, MoveWest}, c) + 1)
}

// Valid reports whether c is one of the commands.
func (c Command) Valid() bool {
	return c.Direction() != NoDirection ||
		slices.Contains([]Command{Scan, Collect, Wait, HaltStalled, HaltRuleError}, c)
}

// Result is what came of a command. Its number is part of the recording format.
type Result uint8

// The results. With OffMap and NoPower the turn is lost, and no power is spent.
const (
	Moved Result = iota
	Slipped
	OffMap
	NoPower
	Scanned
	Collected
	NoSample
	Waited
	Halted
)

// Outcome tells of one turn.
type Outcome struct {
	Result Result
	// From and To are where the rover stood before and after, on the level that the turn began on.
	From, To Point
	// Way is where a move really led or tried to lead, and Blown says that a storm chose it.
	Way   Direction
	Blown bool
	// Chance says that dice were rolled, whatever they showed.
	Chance bool
	// Cost is the power spent or, with NoPower, needed. Revealed counts tiles.
	Cost, Revealed int
	// Irradiated says that the turn ended on radiation; Cleared, that it took a level's last sample.
	Irradiated, Cleared bool
}

// Step plays one turn. The command must be Valid, and the run not over.
func (w *World) Step(command Command) Outcome {
	o := Outcome{From: w.Rover, To: w.Rover}
	switch command {
	case HaltStalled, HaltRuleError:
		w.Ending, o.Result = Ending(command), Halted
		return o
	case Wait:
		w.Power, o.Result = min(w.Power+1, w.Tuning.MaxPower), Waited
	case Scan:
		if w.spend(1, &o) {
			o.Result, o.Revealed = Scanned, w.reveal(ScanReach)
		}
	case Collect:
		w.collect(&o)
	default:
		w.move(command.Direction(), &o)
	}
	w.endTurn(&o)
	return o
}

func (w *World) spend(cost int, o *Outcome) bool {
	o.Cost = cost
	if cost > w.Power {
		o.Result = NoPower
		return false
	}
	w.Power -= cost
	return true
}

func (w *World) collect(o *Outcome) {
	if !w.spend(1, o) {
		return
	}
	o.Result = NoSample
	if i, found := w.SampleAt(w.Rover); found {
		w.Collected[i] = true
		w.Score++
		o.Result, o.Cleared = Collected, !slices.Contains(w.Collected[:], false)
	}
}

func (w *World) move(way Direction, o *Outcome) {
	if !w.canMove(way, o) {
		return
	}
	roll, hazard := dice.New(w.Seed, w.Turn, w.Level, rollMove), w.Map.Tiles.At(w.Rover).Hazard
	o.Chance = hazard == Storm || hazard == Unstable
	o.Blown = hazard == Storm && roll.IntN(w.Tuning.StormOneIn) == 0
	if o.Blown && !w.canMove(way.turned(1+roll.IntN(3)), o) {
		return
	}
	w.Power -= o.Cost
	if hazard == Unstable && roll.IntN(w.Tuning.UnstableOneIn) == 0 {
		o.Result = Slipped
		return
	}
	w.Rover, w.Heading = w.Rover.Add(o.Way.Offset()), o.Way
	w.Visits[w.Rover.Y][w.Rover.X]++
	o.Result, o.To, o.Revealed = Moved, w.Rover, w.reveal(0)
}

// canMove notes in o what a move would cost, or why it cannot be made.
func (w *World) canMove(way Direction, o *Outcome) bool {
	o.Way, o.Cost = way, 0
	to := w.Rover.Add(way.Offset())
	if !to.OnMap() {
		o.Result = OffMap
		return false
	}
	o.Cost = w.Map.Tiles.At(to).Terrain.Cost()
	if o.Cost > w.Power {
		o.Result = NoPower
		return false
	}
	return true
}

func (w *World) endTurn(o *Outcome) {
	w.Turn++
	tile := w.Map.Tiles.At(w.Rover)
	o.Irradiated = tile.Hazard == Radiation && !o.Cleared
	if o.Irradiated {
		w.Radiation++
	}
	switch {
	case o.Cleared && w.Level == w.FinalLevel:
		w.Ending = Completed
	case o.Cleared:
		w.nextLevel()
	case tile.Terrain == Water:
		w.Ending = Drowned
	case w.Radiation >= w.Tuning.FatalRadiation:
		w.Ending = Irradiated
	case w.Turn >= w.Tuning.TurnsPerLevel:
		w.Ending = OutOfTime
	}
}
