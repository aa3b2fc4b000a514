package courseeditor

import (
	"context"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/background"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
)

// check looks for a way from flag to flag in the background, since on a large
// course that takes longer than a frame.
type check struct {
	// course is the one that gaps belongs to.
	course *board.Course
	gaps   []scout.Gap
	// running is nil unless a search is under way.
	running *background.Task[finding]
}

type finding struct {
	course *board.Course
	gaps   []scout.Gap
}

func (k *check) update(c *board.Course) {
	if found, done := k.running.Result(); done {
		k.course, k.gaps, k.running = found.course, found.gaps, nil
	}
	if k.running == nil && k.course != c && c.Check() == nil {
		k.running = background.Start(func(context.Context) finding { return finding{c, scout.Gaps(c)} })
	}
}

// verdict is how a flag, or the whole course, stands.
type verdict struct {
	icon  *art.Sprite
	color pixel.RGBA
	// what is the zero Phrase unless something is wrong.
	what lang.Phrase
}

var (
	fine    = verdict{icon: ui.IconCheck, color: art.Green}
	unknown = verdict{color: art.Quiet}
)

func (k *check) verdict(c *board.Course, flag int) verdict {
	if err := c.CheckFlag(flag); err != nil {
		return verdict{ui.IconClose, art.Red, lang.Of(err)}
	}
	if k.course != c {
		return unknown
	}
	for _, gap := range k.gaps {
		if gap.Flag == flag && gap.Sealed {
			return verdict{ui.IconClose, art.Red, gap.What}
		} else if gap.Flag == flag {
			return verdict{ui.IconWarning, art.Amber, gap.What}
		}
	}
	return fine
}

// summary is the first thing that is wrong with the course, or else good news.
func (k *check) summary(c *board.Course) (lang.Phrase, pixel.RGBA) {
	for i := range c.Flags {
		if v := k.verdict(c, i+1); v.what.Key != "" {
			return v.what, v.color
		}
	}
	switch {
	case len(c.Flags) < board.MinFlags:
		return lang.P("workshop.flags.few"), art.Amber
	case k.course != c:
		return lang.P("workshop.checking"), art.Quiet
	}
	return lang.P("workshop.reachable"), art.Green
}
