package art

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/faiface/pixel"
	"golang.org/x/text/unicode/norm"
)

// Align says which part of a text lies at its given point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is the look of a text. Size is the height of an em.
type Style struct {
	Face  Face
	Size  float64
	Color pixel.RGBA
	Align Align
}

// The styles of every screen.
var (
	Title   = Style{Face: Bold, Size: 26, Color: Ink}
	Heading = Style{Face: Bold, Size: 18, Color: Ink}
	Strong  = Style{Face: Bold, Size: 14, Color: Ink}
	Body    = Style{Size: 14, Color: Ink}
	Small   = Style{Size: 13, Color: Quiet}
	Code    = Style{Face: Mono, Size: 13, Color: Ink}
)

// In returns the style in another colour.
func (s Style) In(color pixel.RGBA) Style { s.Color = color; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Centred returns the style aligned to the centre.
func (s Style) Centred() Style { s.Align = Centre; return s }

// Righted returns the style aligned to the right.
func (s Style) Righted() Style { s.Align = Right; return s }

// LineHeight returns the distance between lines.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.38) }

// Width returns how wide one line of text is.
func (s Style) Width(text string) float64 {
	face, ems := &typefaces()[s.Face], 0.0
	for _, letter := range text {
		ems += face.advance(letter)
	}
	return ems * s.Size
}

// Fit returns how many bytes of text fit into width.
func (s Style) Fit(text string, width float64) int {
	face, ems := &typefaces()[s.Face], (width+0.01)/s.Size
	for i, letter := range text {
		ems -= face.advance(letter)
		if ems < 0 {
			return i
		}
	}
	return len(text)
}

// Lines breaks text at line ends, and between words where it is wider than width.
func (s Style) Lines(text string, width float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := true; more; {
			var line string
			line, text, more = s.firstLine(text, width)
			if !yield(line) {
				return
			}
		}
	}
}

func (s Style) firstLine(text string, width float64) (line, rest string, more bool) {
	line, rest, more = strings.Cut(text, "\n")
	end := s.Fit(line, width)
	if end == len(line) {
		return line, rest, more
	}
	if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
		// A number stays with the word before it, as in "Engine 2".
		before := strings.LastIndexByte(line[:space], ' ')
		if before > 0 && strings.IndexAny(line[space+1:], "0123456789") == 0 {
			space = before
		}
		return line[:space], text[space+1:], true
	}
	if hyphen := strings.LastIndexAny(line[:end], "-/"); hyphen > 0 {
		end = hyphen + 1
	} else if end == 0 {
		_, end = utf8.DecodeRuneInString(line)
	}
	if end == len(line) {
		return line, rest, more
	}
	return line[:end], text[end:], true
}

// Height returns how high text is when it is broken to fit width.
func (s Style) Height(text string, width float64) (height float64) {
	for range s.Lines(text, width) {
		height += s.LineHeight()
	}
	return height
}

// Text paints one line, with at.Y running through the middle of its capitals.
// It returns the text's width.
func (c *Canvas) Text(at pixel.Vec, text string, style Style) float64 {
	const halfCapital, maxGlyphPixels = 0.36, 256
	width, seen := style.Width(text), style.Size*c.view.scale
	pen := c.toPixels(at)
	pen.X -= width * c.view.scale * float64(style.Align) / 2
	box := Rect{pen.X, pen.Y - seen/2, width * c.view.scale, seen}
	if seen < 2 || box.Inset(-seen).Intersect(c.view.clip).Empty() {
		return width
	}
	c.noteCaption(text, box, style)

	key := glyphKey{face: style.Face, pixels: int16(bakedSize(seen, maxGlyphPixels))}
	stretch := 1.0
	if seen > 32 {
		stretch = seen / float64(key.pixels)
	}
	face, page := &typefaces()[style.Face], 0
	pen = pixel.V(math.Round(pen.X), math.Round(pen.Y+seen*halfCapital))
	for _, letter := range norm.NFC.String(text) {
		x := math.Floor(pen.X)
		key.letter, key.subpixel = letter, uint8((pen.X-x)*subpixels)
		pen.X += face.advance(letter) * seen
		if letter <= ' ' || face.advance(letter) == 0 || pen.X < c.view.clip.X-seen || x > c.view.clip.Right() {
			continue
		}
		g := c.atlas.glyph(key)
		if g.page != page {
			c.commit(page)
			page = g.page
		}
		quad := Rect{x + g.offset.X*stretch, pen.Y + g.offset.Y*stretch, g.source.W * stretch, g.source.H * stretch}
		c.mesh.textured(quad.Quad(), g.source, style.Color)
	}
	c.commit(page)
	return width
}
