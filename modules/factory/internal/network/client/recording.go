package client

import (
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/recording"
)

// Recording is the recording that came with the result, which must be there. It
// is played through first, and must end as the race that the client saw did.
func (s *State) Recording() (*replay.Recording, error) {
	fail := func(cause error) (*replay.Recording, error) {
		const longest = 200
		return nil, lang.P("net.error.recording", "cause", protocol.PlainText(cause.Error(), longest))
	}
	sent, err := replay.Decode("recording", []byte(s.Result.Recording))
	if err != nil {
		return fail(err)
	}
	match, err := recording.Restore(sent)
	if err != nil {
		return fail(err)
	}
	if !match.Over() || !slices.Equal(match.View(factory.Nobody).Robots, s.View.Robots) ||
		!slices.Equal(match.Setup().Players, s.Setup.Players) {
		return fail(protocol.Nonsense("the recording of another race"))
	}
	// Written anew, so that nothing but the race itself comes from the server.
	return recording.Of(match, sent.Seed)
}
