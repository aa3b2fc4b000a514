// Package bot is an AutoBot that plays over the network. It knows no more than
// any other client.
package bot

import (
	"context"
	"log/slog"

	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/network/client"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// Play answers for a client's seat until the race has ended, and returns the last
// state. The error says why it could not stay that long.
func Play(ctx context.Context, c *client.Client, level autobot.Level, log *slog.Logger) (client.State, error) {
	var (
		chart    *autobot.Chart
		surveyed *protocol.Welcome
		online   bool
	)
	for {
		state := c.State()
		switch {
		case state.Result != nil:
			return state, nil
		case state.Err != nil:
			return state, state.Err
		case state.Online && !online:
			log.Info("connected")
		case online && !state.Online:
			log.Warn("connection lost, trying to get back")
		}
		online = state.Online
		if state.Welcome != surveyed {
			chart, surveyed = autobot.Survey(&state.Welcome.Course), state.Welcome
		}
		if state.View != nil && state.View.Asked() {
			if err := c.Answer(chart.Answer(level, *state.View)); err != nil {
				// The time ran out meanwhile, and the next state says how it goes on.
				log.Warn("answer not sent", "reason", err)
			}
		}
		select {
		case <-ctx.Done():
			return state, ctx.Err()
		case <-c.Changed():
		}
	}
}
