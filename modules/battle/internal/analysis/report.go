// Package analysis works out, from a battle's recorded events, how it went and why.
package analysis

import (
	"slices"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// Report is one ship's battle in figures.
type Report struct {
	// Power is each system's level. Index n is the moment after n phases.
	Power [ship.Systems][]int
	// Bots is indexed like the crew.
	Bots []Bot
	// Heat counts the steps onto each square.
	Heat map[ship.Square]int
	// Waits lists every power request, in the order in which they were made.
	Waits []Wait
	// Damage is the hull damage taken from each source.
	Damage [battle.Sources]int
	// Luck covers all checks, and LuckAt those of each action.
	Luck   Luck
	LuckAt [crew.Actions]Luck

	id ecs.ID
}

// Bot is how one bot spent the battle.
type Bot struct {
	Name string
	Role ship.Role
	// Phases counts the phases spent in each state, while its ship was in the battle. One in which
	// the bot both walked and acted counts as Working.
	Phases [crew.States]int
	// Steps counts squares walked, and MarkerWalks the walks to a fresher module.
	Steps, MarkerWalks int
	Luck               Luck
}

// Wait is one request's time in the power queue.
type Wait struct {
	ship.Request
	Phases int
	// Served is false if it was withdrawn, or still open at the end.
	Served bool
}

// MeanWait returns how many requests a system made, and the mean and the longest wait, in phases.
func (r *Report) MeanWait(system ship.System) (requests int, mean float64, longest int) {
	sum := 0
	for _, wait := range r.Waits {
		if wait.System == system {
			requests, sum, longest = requests+1, sum+wait.Phases, max(longest, wait.Phases)
		}
	}
	return requests, float64(sum) / float64(max(1, requests)), longest
}

// Luck sets rolls against their odds.
type Luck struct {
	Checks, Successes int
	// Expected is the number of successes that the odds promised, and Variance its variance.
	Expected, Variance float64
}

// Surplus returns how many more checks succeeded than expected; below 0 for bad luck.
func (l Luck) Surplus() float64 { return float64(l.Successes) - l.Expected }

func (l *Luck) count(e battle.Checked) {
	p := float64(e.Check.Chance()) / float64(ship.Certain)
	l.Checks, l.Expected, l.Variance = l.Checks+1, l.Expected+p, l.Variance+p*(1-p)
	if e.Success {
		l.Successes++
	}
}

// Of returns the report on one ship and its crew, for the phases played so far.
func Of(t *timeline.Timeline, id ecs.ID) *Report {
	r := &Report{Heat: map[ship.Square]int{}, id: id}
	for _, bot := range t.State(0).Crew(id) {
		r.Bots = append(r.Bots, Bot{Name: bot.Name, Role: bot.Role})
	}
	r.chart(t.State(0).Ship(id))
	end := 0
	for played, frame := range t.Frames() {
		r.chart(frame.After.Ship(id))
		if !frame.Before.Ship(id).Present() && !frame.After.Ship(id).Present() {
			continue
		}
		end = played + 1
		var states [crew.MaxBots]crew.State
		for i, bot := range frame.After.Crew(id) {
			states[i] = bot.State
			if bot.State == crew.Working { // unless it rolls, the battle ended before its turn
				states[i] = crew.Idle
			}
		}
		for _, event := range frame.Events {
			r.countCrew(event, &states)
			if event.Where() == id {
				r.count(event, played)
			}
		}
		for i := range r.Bots {
			r.Bots[i].Phases[states[i]]++
		}
	}
	for _, open := range t.Latest().Ship(id).Queue.Requests() {
		r.close(open, end, false)
	}
	return r
}

func (r *Report) chart(s *ship.Ship) {
	for system, level := range s.Power {
		r.Power[system] = append(r.Power[system], level)
	}
}

// countCrew follows the ship's own bots, on whichever deck they are.
func (r *Report) countCrew(event battle.Event, states *[crew.MaxBots]crew.State) {
	index := func(bot ecs.ID) (i int, own bool) {
		i = int(bot - r.id - 1)
		return i, enum.Within(i, len(r.Bots))
	}
	switch e := event.(type) {
	case battle.SetOut:
		if i, own := index(e.Bot); own && e.Reason.Cause == crew.UsedMarkers {
			r.Bots[i].MarkerWalks++
		}
	case battle.Walked:
		if i, own := index(e.Bot); own {
			states[i] = crew.Walking
			r.Bots[i].Steps += len(e.Path) - 1
		}
	case battle.Checked:
		if i, own := index(e.Bot); own {
			states[i] = crew.Working
			if e.Job.Action == crew.Fight {
				states[i] = crew.Fighting
			}
			r.Luck.count(e)
			r.LuckAt[e.Job.Action].count(e)
			r.Bots[i].Luck.count(e)
		}
	}
}

func (r *Report) count(event battle.Event, played int) {
	switch e := event.(type) {
	case battle.Walked:
		for _, square := range e.Path[1:] {
			r.Heat[square]++
		}
	case battle.Blow:
		r.Damage[e.Source] += e.HullDamage
	case battle.PowerRequested:
		r.Waits = append(r.Waits, Wait{Request: e.Request})
	case battle.PowerWithdrawn:
		r.close(e.Request, played, false)
	case battle.PowerMoved:
		if e.Granted {
			r.close(e.Request, played, true)
		}
	}
}

// close ends the latest wait of a request's system, which is the open one.
func (r *Report) close(request ship.Request, played int, served bool) {
	for i, wait := range slices.Backward(r.Waits) {
		if wait.System == request.System {
			r.Waits[i].Phases, r.Waits[i].Served = played-request.Since, served
			return
		}
	}
}
