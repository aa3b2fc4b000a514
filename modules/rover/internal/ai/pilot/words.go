package pilot

import (
	"cmp"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/modules/rover"
)

// EndingName names an ending in a word or two.
func EndingName(e rover.Ending) lang.Phrase {
	return lang.P("rover.ending." + cmp.Or(string(e), "none"))
}

var resultKeys = [...]string{
	rover.Moved: "moved", rover.Slipped: "slipped", rover.OffMap: "off-map", rover.NoPower: "no-power",
	rover.Scanned: "scanned", rover.Collected: "collected", rover.NoSample: "no-sample", rover.Waited: "waited",
}

// Phrase is the turn's line in the log.
func (t Turn) Phrase() lang.Phrase {
	key := "rover.log."
	switch {
	case t.Result == rover.Halted:
		return EndingName(rover.Ending(t.Command))
	case t.Cleared:
		key += "cleared"
	case t.Result == rover.Moved && t.Cost == rover.Water.Cost():
		key += "sank"
	case t.Result == rover.Waited && t.Rule == NoRule:
		key += "idle"
	default:
		key += resultKeys[t.Result]
	}
	line := lang.P(key, "cost", lang.N(t.Cost), "count", lang.N(t.Revealed), "level", lang.N(t.Level))
	if t.Way != rover.NoDirection {
		line = line.With("way", sayWay(t.Way))
	}
	if t.Blown {
		line = lang.P("rover.log.blown").With("then", line)
	}
	if t.Irradiated {
		line = lang.P("rover.log.irradiated").With("first", line)
	}
	return line
}
