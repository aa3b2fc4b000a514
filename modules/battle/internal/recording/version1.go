package recording

import (
	"encoding/json"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// duel is the set-up of a version 1 recording.
type duel struct {
	Hulls     [team.Sides]*ship.Hull `json:"hulls"`
	Range     int                    `json:"range"`
	Rules     rulesOverClassic       `json:"rules"`
	Doctrines [team.Sides]source     `json:"doctrines"`
}

// rulesOverClassic takes the numbers that version 1 did not have from the classic rules.
type rulesOverClassic struct{ ship.Rules }

// UnmarshalJSON reads the numbers that it did have.
func (r *rulesOverClassic) UnmarshalJSON(data []byte) error {
	r.Rules = *ship.RuleSet("classic")
	return json.Unmarshal(data, &r.Rules)
}

// entry is a command of version 1. It names a bot by its side and its index in the crew.
type entry struct {
	Side int `json:"side"`
	Bot  int `json:"bot"`

	// Do is the action of a decision.
	Do     crew.Choice[crew.Action]   `json:"do"`
	At     [2]int                     `json:"at"`
	Points int                        `json:"points"`
	Turns  int                        `json:"turns"`
	Spare  crew.Choice[int]           `json:"spare"`
	Aim    crew.Choice[ship.ModuleID] `json:"aim"`
	Target ecs.ID                     `json:"target"`
	// Need is a system and a level.
	Need [2]int `json:"need"`

	Why      crew.Cause    `json:"why"`
	Module   ship.ModuleID `json:"module"`
	System   int           `json:"system"`
	Count    int           `json:"count"`
	Covering bool          `json:"covering"`
	By       int           `json:"by"`
	Order    int           `json:"order"`

	Orders *struct {
		crew.Orders
		Spare crew.Choice[int] `json:"spare"`
	} `json:"orders"`
	// Send without a module frees the bot.
	Send *struct {
		Module crew.Choice[ship.ModuleID] `json:"module"`
		Stay   bool                       `json:"stay"`
	} `json:"send"`
	Fault *lang.Phrase `json:"fault"`
}

// What the numbers of version 1 stand for.
var (
	systemsOfVersion1     = []ship.System{ship.HelmPower, ship.Guns, ship.Shields}
	authoritiesOfVersion1 = []crew.Authority{crew.OwnJudgement, crew.ByDoctrine, crew.ByPlayer}
	ordersOfVersion1      = []crew.OrderKind{
		crew.RangeOrder, crew.SparePowerOrder, crew.FireAtOrder, crew.MissilesOrder, crew.AimOrder, crew.FleeOrder,
		crew.ErrandOrder, crew.WorthOrder,
	}
)

// numbered returns the value with a number, or one that the rules refuse.
func numbered[E ~int](values []E, n int) E {
	if !enum.Within(n, len(values)) {
		return -1
	}
	return values[n]
}

func restoreVersion1(recording *replay.Recording) (*timeline.Timeline, error) {
	recorded, err := replay.Setup[duel](recording, 1)
	if err != nil {
		return nil, err
	}
	s := battle.Duel(recorded.Hulls[team.Left], recorded.Hulls[team.Right], recording.Seed)
	s.Range = recorded.Range
	s.UseRules(&recorded.Rules.Rules)
	t, err := timeline.New(withDoctrines(s, recorded.Doctrines[:]))
	if err != nil {
		return nil, lang.P("replay.bad-setup").With("cause", lang.Of(err))
	}
	err = replay.Play(recording, func(entries []entry) (replay.Digest, error) {
		if t.Over() {
			return replay.Digest{}, lang.P("battle.record.after-end")
		}
		var commands []battle.Command
		for i := range entries {
			commands = append(commands, entries[i].command(t.Latest()))
		}
		frame := t.Apply(withCarryingOn(commands, t.Latest()))
		for _, event := range frame.Events {
			if _, refused := event.(battle.Refused); refused {
				return replay.Digest{}, lang.P("battle.record.illegal")
			}
		}
		return digest(frame), nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (e *entry) command(s *battle.State) battle.Command {
	c := battle.Command{Ship: crew.ShipID(e.Side), DoctrineFault: e.Fault}
	bot := c.Ship + 1 + ecs.ID(e.Bot)
	switch {
	case e.Do.Given:
		c.Decision = &crew.Decision{
			Bot: bot,
			Job: crew.Job{
				Action: e.Do.Value, At: ship.Square{X: e.At[0], Y: e.At[1]},
				Points: e.Points, Turns: e.Turns, Spare: system(e.Spare), Aim: e.Aim, Target: e.Target,
			},
			Need:   crew.Need{System: numbered(systemsOfVersion1, e.Need[0]), Level: e.Need[1]},
			Reason: e.reason(s, c.Ship),
		}
	case e.Orders != nil:
		c.Orders = &e.Orders.Orders
		c.Orders.SparePower = system(e.Orders.Spare)
	case e.Send != nil:
		errand := crew.Errand{Module: e.Send.Module.Value, Stay: e.Send.Stay}
		c.Dispatch = &battle.Dispatch{Bot: bot, Errand: crew.Choice[crew.Errand]{Value: errand, Given: e.Send.Module.Given}}
	}
	return c
}

// reason fills in the Subject, which version 1 gave as a Count or left unsaid.
func (e *entry) reason(s *battle.State, id ecs.ID) crew.Reason {
	r := crew.Reason{
		Cause: e.Why, Module: e.Module, System: numbered(systemsOfVersion1, e.System), Count: e.Count, Covering: e.Covering,
		Authority: numbered(authoritiesOfVersion1, e.By), Order: numbered(ordersOfVersion1, e.Order),
	}
	if r.Cause == crew.BotBroken {
		r.Subject, r.Count = id+1+ecs.ID(e.Count), 0
	} else if own := s.Ship(id); own != nil {
		r.Subject = own.Target
	}
	return r
}

func system(number crew.Choice[int]) crew.Choice[ship.System] {
	return crew.Choice[ship.System]{Value: numbered(systemsOfVersion1, number.Value), Given: number.Given}
}
