package art_test

import (
	"context"
	"image"
	"testing"
	"testing/synctest"
	"time"

	"github.com/allhands/allhands/game/art"
)

func TestAFrameNeverWaitsForASlowSpriteAndShowsTheNearestSize(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		slow := art.NewSlowSprite(art.R(0, 0, 1, 1), func(context.Context, *image.RGBA) { <-release })
		var c art.Canvas
		c.SetBaking(art.BakeInBackground)
		shownPixels := func(size float64) float32 {
			synctest.Wait()
			c.Begin(1000, 1000, 1)
			c.Sprite(slow, art.R(0, 0, size, size), art.White)
			if frame, _ := c.End(); len(frame.Vertices) > 0 {
				return frame.Vertices[1].U - frame.Vertices[0].U
			}
			return 0
		}
		for step, want := range []float32{0, 128, 512} {
			if got := []float32{shownPixels(512), shownPixels(512)}; got[0] != want || got[1] != want {
				t.Errorf("after %d bakes: shown at %v pixels, want %v", step, got, want)
			}
			if want < 512 {
				release <- struct{}{}
			}
		}
		if got := shownPixels(900); got != 512 {
			t.Errorf("while zooming in: shown at %v pixels", got)
		}
		close(release)
	})
}

func TestANewScreenDoesNotWaitForTheLastOnesPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		endless := art.NewSlowSprite(art.R(0, 0, 1, 1), func(ctx context.Context, _ *image.RGBA) { <-ctx.Done() })
		quick := art.NewSlowSprite(art.R(0, 0, 1, 1), func(context.Context, *image.RGBA) {})
		var c art.Canvas
		c.SetBaking(art.BakeInBackground)
		defer c.SetBaking(art.BakeNever)
		ready := false
		for _, shown := range []*art.Sprite{endless, quick, quick} {
			c.Begin(100, 100, 1)
			ready = c.Prepare(shown)
			c.End()
			synctest.Wait()
		}
		if !ready {
			t.Error("the new sprite waits behind one that is no longer shown")
		}
	})
}

func TestEffectsAreShedWhileFramesAreSlowAndComeBack(t *testing.T) {
	var c art.Canvas
	for _, spell := range []struct {
		frames, millis int
		want           float64
	}{{1, 900, 1}, {100, 80, 0}, {100, 40, 0}, {900, 16, 1}} {
		for range spell.frames {
			c.NoteFrameTime(time.Duration(spell.millis) * time.Millisecond)
		}
		if got := c.Richness(); got != spell.want {
			t.Errorf("after %d frames of %d ms: richness %v", spell.frames, spell.millis, got)
		}
	}
}
