package particle

import (
	"context"
	"image"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/noise"
)

// billow is a white cloud with ragged edges, which is thickest along a few folds.
var billow = art.NewSlowSprite(art.Around(pixel.ZV, 2, 2), func(_ context.Context, picture *image.RGBA) {
	size := picture.Rect.Size()
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		at := pixel.V((2*float64(x)+1)/float64(size.X)-1, (2*float64(y)+1)/float64(size.Y)-1)
		warp := noise.Fractal(at.X*2+7, at.Y*2, 2)
		folds := noise.Fractal(at.X*3+2*warp, at.Y*3+11+2*warp, 3)
		thick := art.Ease((1-at.Len()-0.75*(1-folds)+0.12)*2.6) * art.Span(1-at.Len(), 0, 0.12)
		picture.Set(picture.Rect.Min.X+x, picture.Rect.Min.Y+y, pixel.Alpha(thick*(0.45+0.55*folds)))
	}
}).AtMost(128)
