package art

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"github.com/faiface/pixel"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Face is one of the game's typefaces.
type Face uint8

// The typefaces. All have Latin, Greek and Cyrillic letters, and signs such as × ¼ · – → ‹ ….
const (
	Regular Face = iota
	Bold
	Mono
)

// typeface holds a font and the advances of its commonest letters, in ems.
type typeface struct {
	font     *opentype.Font
	advances [0x100]float64
}

var typefaces = sync.OnceValue(func() *[3]typeface {
	var faces [3]typeface
	for i, data := range [][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF} {
		faces[i].font, _ = opentype.Parse(data) // built in, and so known to be sound
		for letter := ' '; letter < 0x100; letter++ {
			faces[i].advances[letter] = faces[i].lookUpAdvance(letter)
		}
	}
	return &faces
})

func (t *typeface) advance(letter rune) float64 {
	if letter < 0x100 {
		return t.advances[letter]
	}
	if unicode.Is(unicode.Mn, letter) { // an accent joins the letter before it
		return 0
	}
	return t.lookUpAdvance(letter)
}

func (t *typeface) lookUpAdvance(letter rune) float64 {
	const em = 2048
	index, _ := t.font.GlyphIndex(nil, letter) // a missing letter gets glyph 0, a box
	advance, _ := t.font.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	return float64(advance) / float64(fixed.I(em))
}

// subpixels is the number of horizontal positions at which each glyph is baked, which
// keeps the spacing of small text even.
const subpixels = 3

type glyphKey struct {
	letter   rune
	pixels   int16
	face     Face
	subpixel uint8
}

type glyph struct {
	patch
	offset pixel.Vec // from the pen, on the baseline, to the patch's top left corner
}

func (a *atlas) glyph(key glyphKey) glyph {
	if known, ok := a.glyphs[key]; ok {
		return known
	}
	face, _ := opentype.NewFace(typefaces()[key.face].font, &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72})
	box, mask, maskAt, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(key.subpixel) * 64 / subpixels}, key.letter)
	var baked glyph
	if mask != nil && !box.Empty() {
		picture := image.NewRGBA(image.Rect(0, 0, box.Dx()+2, box.Dy()+2))
		draw.DrawMask(picture, picture.Rect.Inset(1), image.White, image.Point{}, mask, maskAt, draw.Src)
		// Light letters on a dark ground look thin unless their soft edges are lifted.
		for i, cover := range picture.Pix {
			picture.Pix[i] = cover + uint8(int(cover)*int(255-cover)/640)
		}
		baked = glyph{a.add(picture), pixel.V(float64(box.Min.X-1), float64(box.Min.Y-1))}
	}
	a.glyphs[key] = baked
	return baked
}
