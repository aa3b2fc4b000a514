// Package setup is the screen on which a local race is put together. Its parts,
// [CoursePicker] and [Players], also serve other screens that set a race up.
package setup

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
)

const (
	choicesName    = "factory/choices.json"
	choicesVersion = 1
)

// Choices is what the player chose last time.
type Choices struct {
	Version int `json:"version"`
	// Course is a built-in name or a path.
	Course string `json:"course"`
	// Me is the owner of this computer, who sits out if Watch is set.
	Me     factory.Player   `json:"me"`
	Watch  bool             `json:"watch"`
	Others []factory.Player `json:"others"`
	// Cup asks for a cup that starts on the course, in place of one race.
	Cup bool `json:"cup"`
}

// LoadChoices always returns usable choices, and tells the player if the file was not.
func LoadChoices(app *game.App) Choices {
	c := Choices{Course: course.Names()[0], Me: factory.Player{Colour: 1}}
	app.Report(store.Load(app.Store, choicesName, choicesVersion, &c))
	if c.Version == 0 {
		c.Others = c.Rivals()
	}
	c.Me.Bot = ""
	if factory.CheckName(c.Me.Name) != nil {
		c.Me.Name = app.UI().T("factory.default-name")
	}
	c.tidy()
	return c
}

// Save remembers the choices, and tells the player if it cannot.
func (c Choices) Save(app *game.App) {
	c.Version = choicesVersion
	app.Report(store.Save(app.Store, choicesName, c))
}

// Rivals is the field of a quick race: three AutoBots with other colours and names than the player's.
func (c Choices) Rivals() []factory.Player {
	const count = 3
	field := slices.DeleteFunc(autobot.Field(autobot.Medium, factory.MaxSeats), func(bot factory.Player) bool {
		return bot.Colour == c.Me.Colour || strings.EqualFold(bot.Name, c.Me.Name)
	})
	return field[:count]
}

// Players is those who take part, in seat order.
func (c Choices) Players() (players []factory.Player) {
	for _, player := range c.seats() {
		players = append(players,
			factory.Player{Name: strings.TrimSpace(player.Name), Colour: player.Colour, Bot: player.Bot})
	}
	return players
}

func (c *Choices) seats() (seats []*factory.Player) {
	if !c.Watch {
		seats = append(seats, &c.Me)
	}
	for i := range c.Others {
		seats = append(seats, &c.Others[i])
	}
	return seats
}

// tidy drops players beyond the last seat, gives each a colour of their own, and
// names the AutoBots after theirs.
func (c *Choices) tidy() {
	surplus := max(len(c.seats())-factory.MaxSeats, 0)
	c.Others = c.Others[:len(c.Others)-surplus]
	var taken [factory.MaxSeats]bool
	var colourless []*factory.Player
	for _, player := range c.seats() {
		if player.Colour < 0 || player.Colour >= len(taken) || taken[player.Colour] {
			colourless = append(colourless, player)
		} else {
			taken[player.Colour] = true
		}
	}
	for _, player := range colourless {
		player.Colour = slices.Index(taken[:], false)
		taken[player.Colour] = true
	}
	for _, player := range c.seats() {
		if player.Bot == "" {
			continue
		}
		player.Name = autobot.Name(player.Colour)
		if !slices.Contains(autobot.Levels(), autobot.Level(player.Bot)) {
			player.Bot = string(autobot.Medium)
		}
	}
}

// recolour gives a player a colour; whoever had it gets theirs.
func (c *Choices) recolour(player *factory.Player, colour int) {
	for _, other := range c.seats() {
		if other.Colour == colour {
			other.Colour = player.Colour
		}
	}
	player.Colour = colour
}
