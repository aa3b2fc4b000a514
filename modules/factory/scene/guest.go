//go:build !js

package scene

import (
	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/screen/lobby"
)

// joinCommand is "factory join".
type joinCommand struct {
	Addr       string `arg:"" help:"The server: an invitation's link, or a name or an IP address, with or without a port."`
	Name       string `help:"Your name; the one from last time if not given."`
	Password   string `help:"The server's password." env:"ALLHANDS_PASSWORD"`
	AllowPlain bool   `help:"Also join a server on another computer that cannot encrypt."`
}

func (c *joinCommand) Run(open game.Window) error { return c.visit(open, false) }

// watchCommand is "factory watch".
type watchCommand joinCommand

func (c *watchCommand) Run(open game.Window) error { return (*joinCommand)(c).visit(open, true) }

func (c *joinCommand) visit(open game.Window, watch bool) error {
	if _, err := protocol.ParseAddress(c.Addr); err != nil {
		return err
	}
	if err := factory.CheckName(c.Name); err != nil && c.Name != "" {
		return err
	}
	return open(func(app *game.App) (game.Scene, error) {
		return lobby.Join(app, lobby.Guest{
			Watch: watch, Address: c.Addr, Name: c.Name, Password: c.Password, AllowPlain: c.AllowPlain,
		}), nil
	})
}
