package crew

import (
	"cmp"
	"slices"

	"github.com/allhands/allhands/ship"
)

// maxOptions is how many of its options a bot keeps to explain itself.
const maxOptions = 6

// Huddle is a crew making up its mind for one phase. The bots decide in crew
// order, and the huddle keeps a forecast of the moment at which each will act:
// the claims, markers, power and OOC that the earlier ones will leave.
type Huddle struct {
	// Situation is the forecast. The huddle changes its Own ship and its Crew, so
	// these must be copies.
	Situation
	// Orders are the player's.
	Orders *Orders
	// News tells that something has happened since the last huddle which is worth
	// turning back for.
	News bool
	// Explain asks for the Options of each decision.
	Explain bool

	stride  int             // for this phase's walk, which comes before any action
	staffed [ship.Roles]int // unbroken bots
	steered bool            // an earlier bot has seen to the ship's course
	mind    mind
}

// Begin readies the huddle for the first bot, once its exported fields are set.
func (h *Huddle) Begin() {
	h.stride, h.steered, h.staffed = h.Own.Stride(), false, [ship.Roles]int{}
	for i := range h.Crew {
		bot := &h.Crew[i]
		if bot.State != Broken && !bot.Errand.Given {
			h.staffed[bot.Role]++
		}
		h.foreseeRequest(i, bot.Need)
	}
}

// Decide lets one unbroken bot choose its job.
func (h *Huddle) Decide(bot int, advice *Advice) Decision {
	m := &h.mind
	*m = mind{Huddle: h, index: bot, bot: &h.Crew[bot], brief: brief{orders: advice.Orders, errand: advice.Errand, worth: advice.Worth}}
	m.overrule(h.Orders, m.bot.Errand)
	d := m.decide()
	if h.Explain {
		d.Options = shortlist(m.options, d.Job)
	}
	h.foresee(&d, m.best.Delay == 0, m.best.Chance)
	return d
}

// shortlist keeps the best options, and of like jobs in one module only the best.
func shortlist(options []Option, chosen Job) []Option {
	for i := range options {
		options[i].Chosen = options[i].Job == chosen && chosen.Action != StandBy
	}
	rank := func(o Option) int {
		if o.Chosen {
			return 1 << 30
		}
		return o.Score
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(rank(b), rank(a)) })
	var kept []Option
	for _, o := range options {
		twin := func(k Option) bool {
			return k.Job.Action == o.Job.Action && k.Job.At == o.Job.At && k.Job.Turns == o.Job.Turns
		}
		if len(kept) < maxOptions && !slices.ContainsFunc(kept, twin) {
			kept = append(kept, o)
		}
	}
	return kept
}

// foresee adds a decision to the forecast. What hangs on a roll is expected to
// happen if it is likely.
func (h *Huddle) foresee(d *Decision, now bool, chance ship.Chance) {
	own, job := h.Own, &d.Job
	h.Crew[d.Bot].Job = *job
	h.foreseeRequest(d.Bot, d.Need)
	if !now || h.Hindrance(job) != NoCause {
		return
	}
	module := &own.Modules[own.Hull.ModuleAt(job.At)]
	if job.Action.UsesMarkers() {
		module.UsedMarkers++
	}
	if cost := job.Action.Cost(); cost != ship.NoSystem {
		own.Power[cost]--
	}
	if job.Action.Cost() == ship.HelmPower {
		own.Course = job.Steer(own.Course)
		own.Shake(1)
	}
	if 2*chance >= ship.Certain {
		h.foreseeSuccess(job)
	}
}

func (h *Huddle) foreseeRequest(bot int, need Need) {
	if need.Unmet(h.Own) {
		h.Own.Queue.Add(ship.Request{System: need.System, Bot: bot, Since: h.Played})
	}
}

func (h *Huddle) foreseeSuccess(job *Job) {
	own, spare := h.Own, job.Spare.Or(ship.NoSystem)
	switch job.Action {
	case Steady:
		own.OOC = max(0, own.OOC-own.Rules.SteadyBy)
	case Scan:
		own.Scans = min(own.Scans+1, own.Hull.Size)
	case Transfer:
		own.Power[own.Donor(own.Receiver(spare))]--
		feed(own, spare)
	case Pump:
		for range job.Points {
			feed(own, spare)
		}
	}
}

// feed gives a ship of the imagination one point of power.
func feed(s *ship.Ship, spare ship.System) {
	if to := s.Receiver(spare); to != ship.NoSystem {
		s.Power[to]++
		s.Queue.Remove(to)
	}
}

// Steer returns the course that the job's manoeuvre leads to.
func (j *Job) Steer(c ship.Course) ship.Course {
	switch j.Action {
	case Accelerate:
		c.Speed++
	case Decelerate:
		c.Speed--
	case Turn:
		c.Heading = c.Heading.Turned(j.Turns)
	}
	return c
}
