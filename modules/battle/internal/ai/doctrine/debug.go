package doctrine

import (
	"sync"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/modules/battle"
)

// Explain tells what becomes of every condition when each bot of a ship decides
// in the next phase of s. The list is indexed like the crew, and holds nil for a
// bot that is not asked: a broken one, or any after the doctrine has failed.
func (d *Doctrine) Explain(s *battle.State, id ecs.ID) []*rules.Explanation {
	spy := &spy{doctrine: d, explanations: make([]*rules.Explanation, len(s.Crew(id)))}
	if d.Set != nil {
		// Facts depend on what earlier bots decide, so the whole crew has to think.
		var thinker battle.Thinker
		thinker.Doctrines[crew.ShipIndex(id)] = spy
		thinker.Think(s)
	}
	return spy.explanations
}

type spy struct {
	doctrine     *Doctrine
	explanations []*rules.Explanation
}

func (p *spy) Advise(s *crew.Situation, bot *crew.Bot) (ai.Advice, error) {
	a := adviser{Runner: host.Runner(p.doctrine.Set)}
	p.explanations[bot.ID-bot.Home-1] = a.Explain(&world{Situation: s, bot: bot})
	return a.advise(s, bot)
}

// coach counts what each rule does.
type coach struct {
	mutex sync.Mutex
	adviser
	tally *rules.Tally
}

// Coached returns a twin of the doctrine that counts what its rules do, for [Doctrine.Tally].
func (d *Doctrine) Coached() *Doctrine {
	twin := *d
	if d.Set != nil {
		twin.coach = &coach{adviser: adviser{Runner: host.Runner(d.Set)}, tally: rules.NewTally(d.Set, Schema())}
		twin.coach.Count(twin.coach.tally)
	}
	return &twin
}

// Tally returns a copy of the counts so far, or nil unless the doctrine is Coached.
func (d *Doctrine) Tally() *rules.Tally {
	if d.coach == nil {
		return nil
	}
	d.coach.mutex.Lock()
	defer d.coach.mutex.Unlock()
	tally := rules.NewTally(d.Set, Schema())
	tally.Add(d.coach.tally)
	return tally
}

func (c *coach) advise(s *crew.Situation, bot *crew.Bot) (ai.Advice, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.adviser.advise(s, bot)
}
