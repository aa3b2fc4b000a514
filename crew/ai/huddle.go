package ai

import (
	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/ship"
)

// Huddle is the bots on a deck making up their minds for one phase. They decide in order, and the huddle
// keeps a forecast of the moment at which each will act: the claims, markers, power and OOC that the
// earlier ones will leave. One huddle serves any number of decks and phases, one after another.
type Huddle struct {
	// Explain names a bot whose Options are to be kept.
	Explain ecs.ID
	Options []Option

	// world is the battle as it will be when the bots act. No deck sees what another has decided.
	world crew.World
	// Situation points to own and bots, which the huddle changes as it goes.
	crew.Situation
	own  ship.Ship
	bots [crew.MaxAboard]crew.Bot

	news bool
	// lull counts the phases since the crew last fired, and firing is set once a bot is about to.
	lull    int
	firing  bool
	stride  int             // for this phase's walk, which comes before any action
	staffed [ship.Roles]int // able bots of the crew that are aboard and on no errand
	harmed  []ship.ModuleID // those that are damaged, burning or breached
	broken  crew.Deck
	why     crew.Reason // for the target
	claims  claims
	helm    helmWatch
	outlook outlook
	mind    mind
}

// Foresee readies the huddle for a phase, with what is certain to happen before the bots act: power
// restarts, and ships and missiles move. It leaves w as it is.
func (h *Huddle) Foresee(w *crew.World) {
	ships, missiles := h.world.Ships[:0], h.world.Missiles[:0]
	ships = append(ships, w.Ships...)
	h.world = *w
	h.world.Ships = ships
	_, phase := w.Clock(w.Played)
	for i := range ships {
		s := &ships[i]
		for system := range ship.Systems {
			if phase == 1 {
				s.Restart(system)
			}
		}
		w.Terrain.Sail(&s.Course)
		s.Hidden = w.Terrain.Hides(s.Hex)
	}
	for _, missile := range w.Missiles {
		const sureStrike = 6 // or at least likely enough not to waste ECM on
		target := h.world.Ship(missile.Target)
		crashed := missile.Fly(target.Hex, w.Rules.MissileSpeed, w.Terrain)
		strikes := missile.Hex == target.Hex && w.Rules.Armed(&missile) && target.Evasion() <= sureStrike
		if missile.Fuel > 0 && !crashed && !strikes {
			missiles = append(missiles, missile)
		}
	}
	h.world.Missiles = missiles
}

// Hold lets every able bot aboard a ship decide, and appends the decisions to a list. Doctrines is indexed
// like the world's ships. If one of them fails, hold the huddle again without it.
func (h *Huddle) Hold(id ecs.ID, doctrines []Doctrine, decisions []crew.Decision) ([]crew.Decision, *Fault) {
	h.gather(id)
	for i, bot := range h.Deck {
		if !bot.State.Able() {
			continue
		}
		m := &h.mind
		h.claims.release(&bot.Job)
		m.Huddle, m.index, m.bot, m.Advice = h, i, bot, Advice{}
		if doctrine := doctrines[crew.ShipIndex(bot.Home)]; doctrine != nil {
			var err error
			m.Advice, err = doctrine.Advise(h.homeOf(bot), bot)
			if err != nil {
				return nil, &Fault{bot.Home, err}
			}
		}
		m.overrule(&h.Bridge(bot.Home).Orders, bot.Errand)
		decisions = append(decisions, m.decide())
		h.foresee(m, &decisions[len(decisions)-1])
	}
	return decisions, nil
}

// Plan returns what the crew of the last huddle mean to do.
func (h *Huddle) Plan() crew.Plan {
	route := h.route()
	plan := crew.Plan{Target: h.Enemy.ID, Why: h.why, Chance: h.helm.chance * route.chance / ship.Certain}
	if !h.firing {
		plan.Lull = h.lull + 1
	}
	for i := range plan.Hexes {
		plan.Hexes[i] = route.own[i+1].Hex
	}
	return plan
}

func (h *Huddle) gather(id ecs.ID) {
	h.own = *h.world.Ship(id)
	h.World, h.Own, h.Deck = &h.world, &h.own, h.world.Aboard(id, h.Deck[:0])
	h.news, h.stride, h.staffed = h.Bridge(id).News, h.own.Stride(), [ship.Roles]int{}
	h.harmed, h.broken = h.harmed[:0], h.broken[:0]
	h.lull, h.firing = min(max(h.Bridge(id).Plan.Lull, 0), longestLull), false
	h.helm.reset()
	h.claims.reset(h.own.Hull)
	h.outlook.fresh = false
	h.Enemy, h.why = h.chooseTarget()
	h.own.Target = h.Enemy.ID
	for i, bot := range h.Deck {
		h.bots[i] = *bot
		h.Deck[i] = &h.bots[i]
		if bot.State.Able() && !bot.Errand.Given && !bot.Away() {
			h.staffed[bot.Role]++
		}
		if bot.State == crew.Broken {
			h.broken = append(h.broken, h.Deck[i])
		}
		h.claims.hold(&bot.Job)
		h.foreseeRequest(bot.ID, bot.Need)
	}
	for id := range h.own.Hull.Modules {
		if !h.own.Modules[id].Whole() {
			h.harmed = append(h.harmed, ship.ModuleID(id))
		}
	}
}

func (h *Huddle) homeOf(bot *crew.Bot) *crew.Situation {
	if bot.Away() {
		return new(h.world.Situation(bot.Home))
	}
	return &h.Situation
}

// foresee adds a decision to the forecast. What hangs on a roll is expected to happen if it is likely.
func (h *Huddle) foresee(m *mind, d *crew.Decision) {
	own, job := h.Own, &d.Job
	m.bot.Job = *job
	h.claims.settle(job.At)
	h.foreseeRequest(d.Bot, d.Need)
	if job.Action == crew.StandBy || m.best.Delay > 0 || m.best.Hindrance != crew.NoCause {
		return
	}
	if job.Action.UsesMarkers() {
		own.Modules[own.Hull.ModuleAt(job.At)].UsedMarkers++
	}
	if job.Action.Manoeuvres() {
		h.foreseeManoeuvre(job, m.best.Chance)
	}
	if cost := job.Action.Cost(); cost != ship.NoSystem {
		own.Power[cost] -= job.Spends(own)
		h.firing = h.firing || cost == ship.Guns
	}
	if 2*m.best.Chance >= ship.Certain {
		h.foreseeSuccess(job)
	}
}

func (h *Huddle) foreseeRequest(bot ecs.ID, need crew.Need) {
	if need.Unmet(h.Own) {
		h.Own.Queue.Add(ship.Request{System: need.System, Bot: bot, Since: h.Played})
	}
}

func (h *Huddle) foreseeSuccess(job *crew.Job) {
	own, spare := h.Own, job.Spare.Or(ship.NoSystem)
	switch job.Action {
	case crew.Steady:
		own.OOC = max(0, own.OOC-own.Rules.SteadyBy)
	case crew.Jink:
		own.Jink = own.Rules.JinkPhases
	case crew.Scan:
		own.Scans = min(own.Scans+1, own.Hull.Size)
	case crew.Transfer:
		// The bot's own request may have changed the queue since it weighed the job.
		if from := own.Donor(own.Receiver(spare)); from != ship.NoSystem {
			own.Power[from]--
			feed(own, spare)
		}
	case crew.Pump:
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
