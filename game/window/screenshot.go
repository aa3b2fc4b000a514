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
	bounds := image.Rect(0, 0, w.screen.Width, w.screen.Height)
	copied := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	defer copied.Deallocate()
	w.renderer.draw(copied, w.frame)
	picture := image.NewRGBA(bounds)
	copied.ReadPixels(picture.Pix)

	var file bytes.Buffer
	name := "screenshots/" + time.Now().Format("20060102-150405.000") + ".png"
	if !w.app.Report(png.Encode(&file, picture)) && !w.app.Report(w.app.Store.Write(name, file.Bytes())) {
		w.app.Notify(lang.P("window.screenshot", "path", w.app.Store.Path(name)))
	}
}
