package recording

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"slices"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/replay"
	"github.com/allhands/allhands/game/textfile"
	"github.com/allhands/allhands/modules/battle"
)

// The frames of a recording may unpack to mostUnpacked bytes of JSON and mostGrowth times their size, and one
// frame to longestFrame. That keeps the memory in step with the file.
const mostUnpacked, mostGrowth, longestFrame = 16 << 20, 16, 1 << 20

// withCarryingOn puts the decisions that were left out back in front, where they cannot get in the way of others.
func withCarryingOn(commands []battle.Command, before *battle.State) []battle.Command {
	var kept []battle.Command
	recorded := battle.Frame{Commands: commands}
	for i := range before.Bots {
		if bot := &before.Bots[i]; bot.State.Able() && before.Ship(bot.Ship).Present() && recorded.Decision(bot.ID) == nil {
			kept = append(kept, battle.Command{Ship: bot.Ship, Decision: new(carryOn(bot))})
		}
	}
	return slices.Concat(kept, commands)
}

type unpacker struct{ frames *bufio.Scanner }

func newUnpacker(pieces [][]byte) unpacker {
	packed := bytes.NewReader(slices.Concat(pieces...))
	frames := bufio.NewScanner(io.LimitReader(flate.NewReader(packed), mostUnpacked+mostGrowth*packed.Size()))
	frames.Buffer(nil, longestFrame)
	return unpacker{frames}
}

func (u unpacker) unpack(before *battle.State, orders []battle.Command) (*battle.Frame, error) {
	var stored storedFrame
	if !u.frames.Scan() || textfile.HoldsMore(u.frames.Text(), replay.MostValues) ||
		json.Unmarshal(u.frames.Bytes(), &stored) != nil {
		return nil, lang.P("battle.record.bad-frame")
	}
	after, err := patched(before, stored.After, before.Played+1)
	if err != nil {
		return nil, err
	}
	frame := &battle.Frame{
		Before:   before,
		After:    after,
		Commands: withCarryingOn(slices.Concat(orders, stored.Thoughts), before),
	}
	for _, event := range stored.Events {
		frame.Events = append(frame.Events, event.Event)
	}
	if !plausibleFrame(frame) {
		return nil, lang.P("battle.record.bad-frame")
	}
	return frame, nil
}

// patched returns a state with the entities of a stored one in place of its own.
func patched(before, stored *battle.State, played int) (*battle.State, error) {
	senseless := lang.P("battle.record.bad-frame")
	if stored == nil || stored.Played != played || len(stored.Objectives) != len(before.Objectives) {
		return nil, senseless
	}
	s := before.Clone()
	s.Played, s.First, s.Result = played, stored.First, stored.Result
	s.Missiles, s.Objectives = stored.Missiles, stored.Objectives
	for _, next := range stored.Ships {
		own := s.Ship(next.ID)
		if own == nil || own.Team != next.Team {
			return nil, senseless
		}
		next.Hull, next.Rules = own.Hull, own.Rules
		*own = next
	}
	for _, next := range stored.Bridges {
		if s.Ship(next.ID) == nil {
			return nil, senseless
		}
		*s.Bridge(next.ID) = next
	}
	for _, next := range stored.Bots {
		bot := s.Bot(next.ID)
		if bot == nil || bot.Home != next.Home || bot.Team != next.Team || bot.Role != next.Role {
			return nil, senseless
		}
		next.Character = bot.Character
		*bot = next
	}
	if !plausibleState(s) {
		return nil, senseless
	}
	return s, nil
}
