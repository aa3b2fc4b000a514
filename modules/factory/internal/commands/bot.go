package commands

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/commands/bot"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

// botWait lets a script start a server and its bots at the same moment.
const botWait = 3 * time.Second

// Bot is "factory bot".
type Bot struct {
	Addr       string         `arg:"" help:"The server: an invitation's link, or a name or an IP address, with or without a port."`
	Name       string         `help:"Its name in the race." default:"AutoBot"`
	Level      string         `help:"Its intelligence: ${enum}." default:"best" enum:"easy,medium,hard,best"`
	Password   string         `help:"The server's password." env:"ALLHANDS_PASSWORD"`
	Patience   int            `help:"Seconds to keep trying when the server is lost." default:"30" placeholder:"S"`
	AllowPlain bool           `help:"Also join a server on another computer that cannot encrypt."`
	Record     cli.RecordFile `help:"Save the race as a recording." placeholder:"FILE"`
}

// Run plays one race on a server.
func (b *Bot) Run(env *cli.Env) error {
	address, err := protocol.ParseAddress(b.Addr)
	if err != nil {
		return err
	}
	err = cmp.Or(factory.CheckName(b.Name), checkSeconds("--patience", b.Patience), b.Record.Check())
	if err != nil {
		return err
	}
	env.CatchInterrupt()
	known, err := trust.Recall(env.Store, address)
	if err != nil {
		return err
	}
	seat := client.Join(client.Options{
		Known: known, AllowPlain: b.AllowPlain,
		Address: address, Wait: botWait, Patience: time.Duration(b.Patience) * time.Second,
		Hello: protocol.Hello{Name: b.Name, Bot: b.Level, Password: b.Password},
	})
	defer seat.Close()
	log := slog.New(slog.NewTextHandler(env.Err, nil)).With("server", address.String())
	state, err := bot.Play(env.Context, seat, autobot.Level(b.Level), log)
	if err := trust.Remember(env.Store, address, state.Fingerprint); err != nil {
		log.Warn("the server's key was not kept", "reason", err)
	}
	if env.Context.Err() != nil {
		return fmt.Errorf("interrupted before the race on %v ended", address)
	}
	if err != nil {
		return err
	}
	view := state.View
	fmt.Fprintf(env.Out, "%v. %s is number %d of %d.\n", recording.Summary(state.Setup, *view),
		state.Setup.Players[view.Seat].Name, slices.Index(view.Ranking, view.Seat)+1, len(view.Ranking))
	if b.Record == "" {
		return nil
	}
	saved, err := state.Recording()
	if err != nil {
		return err
	}
	return b.Record.Save(saved)
}
