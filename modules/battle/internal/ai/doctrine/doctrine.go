// Package doctrine gives a crew standing orders that are written in the rule
// language. The rules run once a phase for each bot that is about to decide:
// their facts tell how the battle stands, and their events give orders and change
// the worth of jobs.
package doctrine

import (
	"sync"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/crew/ai"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/textfile"
)

// Doctrine is a loaded rule file. Goroutines may share it.
type Doctrine struct {
	Name string
	// Text is the file that it was loaded from.
	Text *textfile.Text
	// Set is nil for a doctrine from [Salvage] that did not load.
	Set *rules.Set

	fault   error
	runners *sync.Pool
	coach   *coach
}

// adviser is a runner with the world that it runs on, so that advising allocates nothing.
type adviser struct {
	*rules.Runner[*world]
	world world
}

var host = rules.NewHost(rules.Schema{Events: eventTypes(), Clash: clash}, facts())

// Schema describes the facts and events of doctrines, for the editor.
func Schema() *rules.Schema { return &host.Schema }

// Load reads a doctrine, which takes its name from the file's. The error is the
// rules.Findings that are errors.
func Load(text *textfile.Text) (*Doctrine, error) {
	set, findings := rules.Review(text, Schema())
	if errs := findings.Errors(); len(errs) > 0 {
		return nil, errs
	}
	return Of(text.Stem(), set), nil
}

// Of returns the doctrine for a set of rules that is loaded already.
func Of(name string, set *rules.Set) *Doctrine {
	d := &Doctrine{Name: name, Text: set.Text(), Set: set}
	d.runners = &sync.Pool{New: func() any { return &adviser{Runner: host.Runner(set)} }}
	return d
}

// Salvage is Load for a doctrine out of a recording, which must play whatever has
// become of the rule language. One that does not load fails when first asked.
func Salvage(name, source string) *Doctrine {
	text := textfile.New(name, source)
	set, err := rules.Load(text)
	if err != nil {
		return &Doctrine{Name: name, Text: text, fault: err}
	}
	return Of(name, set)
}

// Silent reports whether the doctrine has no rules, and so leaves all to the crew.
func (d *Doctrine) Silent() bool { return d.Set != nil && d.Set.Len() == 0 }

// Advise runs the rules for one bot.
func (d *Doctrine) Advise(s *crew.Situation, bot *crew.Bot) (ai.Advice, error) {
	switch {
	case d.fault != nil:
		return ai.Advice{}, d.fault
	case d.coach != nil:
		return d.coach.advise(s, bot)
	}
	a := d.runners.Get().(*adviser)
	defer d.runners.Put(a)
	return a.advise(s, bot)
}

func (a *adviser) advise(s *crew.Situation, bot *crew.Bot) (ai.Advice, error) {
	a.world = world{Situation: s, bot: bot}
	fired, err := a.Run(&a.world)
	for _, event := range fired {
		events[event.Kind].apply(&a.world, &event.Args)
	}
	return a.world.advice, err
}
