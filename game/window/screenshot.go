package window

import (
	"bytes"
	"image"
	"image/png"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/allhands/allhands/game/lang"
)

func (w *window) saveScreenshot() {
	bounds := image.Rect(0, 0, int(w.surface.width), int(w.surface.height))
	copied := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	defer copied.Deallocate()
	w.renderer.draw(copied)
	picture := image.NewRGBA(bounds)
	copied.ReadPixels(picture.Pix)

	name, path := time.Now().Format("20060102-150405.000")+".png", ""
	keep := func() (err error) {
		var file bytes.Buffer
		err = png.Encode(&file, picture)
		if err == nil {
			path, err = keepScreenshot(w.app.Store.Direct(), name, file.Bytes())
		}
		return err
	}
	w.app.Store.Later("screenshots/", keep, func(err error) {
		if !w.app.Report(err) {
			w.app.Notify(lang.P("window.screenshot", "path", path))
		}
	})
}
