package art

// Caption is a text that was drawn. Tests read the screen through captions.
type Caption struct {
	Text string
	// Box is the text's place in layout units, and Seen the part that was not clipped.
	Box, Seen Rect
	// Size is 0 for the name of a picture.
	Size float64
	// InWorld is set for text drawn under a Transform.
	InWorld bool
	// Covered is set once something opaque lies on top.
	Covered bool
}

// KeepCaptions makes the canvas note every text from now on.
func (c *Canvas) KeepCaptions() { c.keepCaptions = true }

// Captions returns the texts of the present frame, in the order drawn.
func (c *Canvas) Captions() []Caption { return c.captions }

// Cover notes that the captions drawn so far in r, in layout units, are now hidden.
func (c *Canvas) Cover(r Rect) {
	r = r.Intersect(c.Visible())
	for i := range c.captions {
		if !c.captions[i].Seen.Intersect(r).Empty() {
			c.captions[i].Covered = true
		}
	}
}

func (c *Canvas) noteCaption(text string, pixels Rect, style Style) {
	if seen := pixels.Intersect(c.view.clip); c.keepCaptions && !seen.Empty() && c.view.opacity > 0 {
		c.captions = append(c.captions, Caption{
			Text: text, Box: c.toLayout(pixels), Seen: c.toLayout(seen), Size: style.Size, InWorld: c.view.moved,
		})
	}
}

// Name gives a picture in r, in layout units, a caption that is not drawn.
func (c *Canvas) Name(r Rect, name string) {
	if seen := r.Intersect(c.Visible()); c.keepCaptions && !seen.Empty() {
		c.captions = append(c.captions, Caption{Text: name, Box: r, Seen: seen})
	}
}
