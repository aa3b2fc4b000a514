package art

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/allhands/allhands/game/background"
)

// Baking says when a canvas paints the sprites that take too long for a frame.
type Baking uint8

// The ways to bake.
const (
	// BakeNever draws stand-ins. It is for canvases that nobody looks at, and is how a canvas starts.
	BakeNever Baking = iota
	// BakeInBackground shows the nearest size that is ready, while the right one is painted.
	BakeInBackground
	// BakeAtOnce makes the frame wait. It is for taking pictures.
	BakeAtOnce
)

const (
	maxSpritePixels = 1448
	// sharedPixels is the largest picture that goes into the atlas. Larger ones get a page each.
	sharedPixels = 128
	// draftPixels is the size at which a large sprite is baked first, so that it is soon seen.
	draftPixels = 128
	// trayArea is how many pixels are baked before the frame is asked again what it wants.
	trayArea = 400 * 400
	// keptArea is how many pixels are kept before those that are out of sight go.
	keptArea = 3 << 20
)

// SetBaking chooses how to bake, and has the next frame upload all that it needs afresh. Call it between frames.
func (c *Canvas) SetBaking(mode Baking) {
	c.oven.task.Stop()
	c.oven, c.atlas = oven{mode: mode, ready: map[*Sprite][]*baked{}}, atlas{}
}

// oven bakes what frames ask for, the missing and the small first, and keeps the results.
type oven struct {
	mode   Baking
	frame  *Frame
	now    int // counts frames
	wishes []spriteKey
	task   *background.Series[*baked]
	// tray is what the task has yet to deliver.
	tray  []spriteKey
	ready map[*Sprite][]*baked
	area  int
	// pages says which of the pages from FirstOwnPage on are in use.
	pages []bool
}

// baked is a sprite at one size: a picture for the atlas, or else a page of its own.
type baked struct {
	spriteKey
	picture  *image.RGBA
	own      patch
	area     int
	lastSeen int
}

func (o *oven) begin(frame *Frame) {
	o.frame, o.wishes = frame, o.wishes[:0]
	o.now++
	for _, b := range o.task.Take() {
		o.keep(b)
		o.tray = o.tray[1:]
	}
	for o.area > keptArea {
		if !o.dropOldest() {
			break
		}
	}
}

// ask returns the size nearest to the one wanted, or nil, and notes a wish for a better one.
func (o *oven) ask(wanted spriteKey) (best *baked) {
	misfit := func(b *baked) float64 {
		ratio := float64(b.pixels) / float64(wanted.pixels)
		return max(ratio, 1/(ratio*ratio)) // too large is better than blurred
	}
	for _, b := range o.ready[wanted.sprite] {
		if best == nil || misfit(b) < misfit(best) {
			best = b
		}
	}
	switch {
	case best != nil && best.pixels == wanted.pixels:
	case o.mode == BakeAtOnce:
		best = &baked{spriteKey: wanted, picture: wanted.sprite.Image(wanted.pixels)}
		o.keep(best)
	case best == nil:
		o.wish(spriteKey{wanted.sprite, min(wanted.pixels, draftPixels)})
	default:
		o.wish(wanted)
	}
	if best != nil {
		best.lastSeen = o.now
	}
	return best
}

func (o *oven) wish(key spriteKey) {
	if !slices.Contains(o.wishes, key) {
		o.wishes = append(o.wishes, key)
	}
}

func (o *oven) wishedFor(key spriteKey) bool {
	return slices.ContainsFunc(o.wishes, func(wish spriteKey) bool { return wish.sprite == key.sprite })
}

// end starts on this frame's wishes. It gives up a tray that has gone out of sight, as when the screen changes.
func (o *oven) end() {
	if len(o.wishes) == 0 || slices.ContainsFunc(o.tray, o.wishedFor) {
		return
	}
	o.task.Stop()
	slices.SortStableFunc(o.wishes, func(a, b spriteKey) int {
		return cmp.Or(min(len(o.ready[a.sprite]), 1)-min(len(o.ready[b.sprite]), 1), a.pixels-b.pixels)
	})
	var tray []spriteKey
	for i, area := 0, 0; i < len(o.wishes) && (area < trayArea || o.ready[o.wishes[i].sprite] == nil); i++ {
		tray, area = append(tray, o.wishes[i]), area+o.wishes[i].pixels*o.wishes[i].pixels
	}
	o.tray = tray
	o.task = background.EachUrgently(len(tray), func(ctx context.Context, i int) *baked {
		return &baked{spriteKey: tray[i], picture: tray[i].sprite.bake(ctx, tray[i].pixels)}
	})
}

func (o *oven) keep(b *baked) {
	size := b.picture.Rect.Size()
	b.area, b.lastSeen = size.X*size.Y, o.now
	o.ready[b.sprite], o.area = append(o.ready[b.sprite], b), o.area+b.area
	if b.pixels <= sharedPixels {
		return
	}
	free := slices.Index(o.pages, false)
	if free < 0 {
		free, o.pages = len(o.pages), append(o.pages, true)
	}
	o.pages[free] = true
	o.frame.Uploads = append(o.frame.Uploads, Upload{Page: FirstOwnPage + free, Pixels: b.picture})
	b.own, b.picture = patch{FirstOwnPage + free, Rect{W: float64(size.X), H: float64(size.Y)}}, nil
}

// dropOldest forgets the picture that has been out of sight longest, large ones first,
// and reports whether there was one.
func (o *oven) dropOldest() bool {
	var oldest *baked
	waste := func(b *baked) int64 { return int64(o.now-1-b.lastSeen) * int64(b.area) }
	for _, sizes := range o.ready {
		for _, b := range sizes {
			if waste(b) > 0 && (oldest == nil || waste(b) > waste(oldest)) {
				oldest = b
			}
		}
	}
	if oldest == nil {
		return false
	}
	o.area -= oldest.area
	o.ready[oldest.sprite] = slices.DeleteFunc(o.ready[oldest.sprite], func(b *baked) bool { return b == oldest })
	if len(o.ready[oldest.sprite]) == 0 {
		delete(o.ready, oldest.sprite)
	}
	if oldest.picture == nil {
		o.pages[oldest.own.page-FirstOwnPage] = false
		o.frame.Uploads = append(o.frame.Uploads, Upload{Page: oldest.own.page})
	}
	return true
}
