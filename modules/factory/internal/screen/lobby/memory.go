package lobby

import (
	"slices"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/store"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

const (
	memoryName    = "factory/network.json"
	memoryVersion = 1
	keptServers   = 8
	keptTickets   = 16
)

// memory is what the game keeps of earlier network games. It holds no password.
type memory struct {
	Version int            `json:"version"`
	Terms   protocol.Terms `json:"terms"`
	// Open is the last answer to who may connect.
	Open bool   `json:"open"`
	Port uint16 `json:"port"`
	// Servers and Tickets have the newest first.
	Servers []string `json:"servers"`
	Tickets []ticket `json:"tickets"`
}

// ticket takes a seat back after the game was closed, or its page reloaded.
type ticket struct {
	Server string `json:"server"`
	Race   string `json:"race"`
	// Name is the seat's, which differs from the one Asked for if that was taken.
	Name  string `json:"name"`
	Asked string `json:"asked"`
	Token string `json:"token"`
}

func freshMemory() memory {
	terms := protocol.Terms{TimeLimit: protocol.DefaultTimeLimit, Scout: true, Weisenheimer: true}
	return memory{Port: protocol.DefaultPort, Terms: terms}
}

func recall(app *game.App) memory {
	m := freshMemory()
	app.Report(store.Load(app.Store, memoryName, memoryVersion, &m))
	return m
}

// remember changes the file as it is by then: another window may be using it too. Give change copies only.
func remember(app *game.App, change func(*memory)) {
	app.Report(store.Update(app.Store, memoryName, memoryVersion, func(m *memory) {
		if m.Version == 0 {
			*m = freshMemory()
		}
		change(m)
		m.Version = memoryVersion
	}))
}

func (m *memory) addServer(server string) {
	m.Servers = putFirst(m.Servers, server, keptServers)
}

func (m *memory) addTicket(t ticket) {
	m.dropTicket(t.Token)
	m.Tickets = putFirst(m.Tickets, t, keptTickets)
}

func (m *memory) dropTicket(token string) {
	m.Tickets = slices.DeleteFunc(m.Tickets, func(t ticket) bool { return t.Token == token })
}

// ticketFor finds the seat that a player of this name has left on a server. Without a name, it is the newest.
func (m *memory) ticketFor(server, name string) (ticket, bool) {
	i := slices.IndexFunc(m.Tickets, func(t ticket) bool {
		return t.Server == server && (t.Name == name || name == "")
	})
	if i < 0 {
		i = slices.IndexFunc(m.Tickets, func(t ticket) bool { return t.Server == server && t.Asked == name })
	}
	if i < 0 {
		return ticket{}, false
	}
	return m.Tickets[i], true
}

func putFirst[T comparable](list []T, item T, most int) []T {
	list = slices.Insert(slices.DeleteFunc(list, func(other T) bool { return other == item }), 0, item)
	return list[:min(len(list), most)]
}
