package art

import (
	"image"
	"image/draw"
	"math"
)

const (
	// maxPages bounds the atlas's memory. Beyond it the atlas starts afresh, which drops
	// whatever is no longer seen.
	maxPages = 2
	// Every page begins with a white block, so that plain shapes can share its batches.
	whiteBlock = 4
	whiteTexel = whiteBlock / 2
)

// atlas packs baked sprites and glyphs onto pages, in shelves.
type atlas struct {
	frame   *Frame
	pages   int
	shelves []shelf
	top     int // the first row of the last page that no shelf has taken

	sprites map[spriteKey]patch
	glyphs  map[glyphKey]glyph
	chips   map[chip]patch
}

type shelf struct{ page, x, y, height int }

// patch is a picture's place in the atlas.
type patch struct {
	page   int
	source Rect
}

func (a *atlas) begin(frame *Frame) {
	if a.sprites == nil || a.pages > maxPages {
		*a = atlas{sprites: map[spriteKey]patch{}, glyphs: map[glyphKey]glyph{}, chips: map[chip]patch{}}
	}
	a.frame = frame
}

// add stores a picture whose outermost pixels are a border that keeps its neighbours out.
func (a *atlas) add(picture *image.RGBA) patch {
	size := picture.Rect.Size()
	s := a.shelfFor(size)
	a.frame.Uploads = append(a.frame.Uploads, Upload{Page: s.page, At: image.Pt(s.x, s.y), Pixels: picture})
	place := patch{s.page, Rect{float64(s.x), float64(s.y), float64(size.X), float64(size.Y)}}
	s.x += size.X
	return place
}

func (a *atlas) shelfFor(size image.Point) *shelf {
	height := int(math.Ceil(float64(size.Y)/8)) * 8
	for i := range a.shelves {
		if s := &a.shelves[i]; s.height == height && s.x+size.X <= PageSize {
			return s
		}
	}
	if a.pages == 0 || a.top+height > PageSize {
		white := image.NewRGBA(image.Rect(0, 0, whiteBlock, whiteBlock))
		draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
		a.frame.Uploads = append(a.frame.Uploads, Upload{Page: a.pages, Pixels: white})
		a.pages, a.top = a.pages+1, whiteBlock
	}
	a.shelves = append(a.shelves, shelf{page: a.pages - 1, y: a.top, height: height})
	a.top += height
	return &a.shelves[len(a.shelves)-1]
}
