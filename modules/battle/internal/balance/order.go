package balance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/allhands/allhands/crew"
	"github.com/allhands/allhands/modules/battle/internal/ai/doctrine"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

// order is one event of a doctrine, with its name for people and its JSON.
type order struct{ name, json string }

// newOrder returns the event of a type, with params as pairs of a name and a JSON value.
func newOrder(kind string, params ...string) order {
	words, members := []string{kind}, []string{}
	for pair := range slices.Chunk(params, 2) {
		words, members = append(words, strings.Trim(pair[1], `"`)), append(members, strconv.Quote(pair[0])+": "+pair[1])
	}
	return order{strings.Join(words, " "), fmt.Sprintf(`{"type": %q, "params": {%s}}`, kind, strings.Join(members, ", "))}
}

func quoted(name fmt.Stringer) string { return strconv.Quote(name.String()) }

// singleOrders lists every standing order that a Frigate's crew can follow.
func singleOrders() []order {
	orders := []order{newOrder("free-missiles"), newOrder("hold-missiles"), newOrder("fight"), newOrder("flee")}
	for _, hexes := range []int{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16} {
		orders = append(orders, newOrder("keep-range", "hexes", strconv.Itoa(hexes)))
	}
	for system := range ship.Systems {
		orders = append(orders, newOrder("spare-power", "system", quoted(system)))
	}
	for guns := range frigate().Size {
		orders = append(orders, newOrder("fire-at", "guns", strconv.Itoa(guns+1)))
	}
	for kind := ship.Helm; kind <= ship.LifeSupport; kind++ {
		orders = append(orders, newOrder("aim", "module", quoted(kind)))
	}
	for job := crew.StandBy + 1; job < crew.Actions; job++ {
		if job <= crew.Douse || job == crew.Seal {
			orders = append(orders, newOrder("lower", "job", quoted(job), "percent", "100"),
				newOrder("raise", "job", quoted(job), "percent", "50"),
				newOrder("raise", "job", quoted(job), "percent", "300"))
		}
	}
	return orders
}

// following returns a match in which the left side always follows an order.
func following(m scenario.Match, o order) scenario.Match {
	m.SetDoctrine(team.Left, must(doctrine.Always("order", o.json)))
	return m
}

// forbidding returns a match in which the left side never does some jobs.
func forbidding(m scenario.Match, jobs ...crew.Action) scenario.Match {
	m.SetDoctrine(team.Left, must(doctrine.Never(jobs...)))
	return m
}
