package commands

import (
	"fmt"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// Missions is "battle missions": the missions that come with the game.
type Missions struct {
	JSON bool `help:"Print the list as JSON."`
}

type missionReport struct {
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Objectives []string `json:"objectives"`
}

// Run lists them in order.
func (c *Missions) Run(env *cli.Env) error {
	var reports []missionReport
	for _, m := range mission.Builtins() {
		objectives, err := objectivesOf(m)
		if err != nil {
			return err
		}
		reports = append(reports, missionReport{m.Name, m.Title.In(lang.English), objectives})
	}
	if c.JSON {
		return cli.PrintJSON(env.Out, map[string][]missionReport{"missions": reports})
	}
	table := env.Table()
	fmt.Fprintln(table, "No.\tName\tTitle\tObjectives")
	for i, r := range reports {
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", i+1, r.Name, r.Title, strings.Join(r.Objectives, " "))
	}
	return table.Flush()
}

func objectivesOf(m *mission.Mission) (objectives []string, err error) {
	start, err := battle.New(m.Match(0).Scenario)
	if err != nil {
		return nil, err
	}
	if len(start.Objectives) == 0 {
		start.Objectives = []crew.Objective{{Task: crew.Destroy}}
	}
	for i := range start.Objectives {
		objectives = append(objectives, narration.Objective(start, i).Error())
	}
	return objectives, nil
}

// Check is "battle check": whether a file can be played.
type Check struct {
	File string `arg:"" help:"A scenario or a rule set."`
}

// Run reports the first fault, or what the file holds.
func (c *Check) Run(env *cli.Env) error {
	text, err := store.Small.ReadText(c.File)
	if ship.RuleSet(c.File) != nil || err == nil && !mission.Resembles(text) {
		rules, err := scenario.FindRules(c.File)
		if err == nil {
			fmt.Fprintf(env.Out, "%q is a valid rule set.\n", rules.Name)
		}
		return err
	}
	m, err := mission.Find(c.File)
	if err != nil {
		return err
	}
	objectives, err := objectivesOf(m)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Out, "%q is a valid scenario.\n", m.Title.In(lang.English))
	match := m.Match(0)
	for side := range team.Sides {
		fmt.Fprintf(env.Out, "Ships on the %s: %d, at a price of %d.\n", side, len(match.Fleet(side)), match.Price(side))
	}
	fmt.Fprintln(env.Out, strings.Join(objectives, "\n"))
	return nil
}
