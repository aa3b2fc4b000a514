package ui

import "github.com/allhands/allhands/game/art"

// Transfer moves files between the player's device and a store that only the game can reach, as in a browser.
type Transfer interface {
	// Upload lets the player choose files, and copies them into folder. Their paths then arrive as [Input.Dropped].
	Upload(folder string, extensions []string)
	// Download gives the player a copy of the file at path.
	Download(path string)
}

// The icons of a [Transfer].
var (
	IconUpload = NewIcon(func(p art.Pen) {
		p.Lines(8, 10.5, 8, 2.5).Lines(4.5, 6, 8, 2.5, 11.5, 6).Lines(2.5, 11, 2.5, 14, 13.5, 14, 13.5, 11)
	})
	IconDownload = NewIcon(func(p art.Pen) {
		p.Lines(8, 2, 8, 10).Lines(4.5, 6.5, 8, 10, 11.5, 6.5).Lines(2.5, 11, 2.5, 14, 13.5, 14, 13.5, 11)
	})
)

// DownloadButton cuts a button off the right of row that downloads the file at path, if there is a [Transfer].
func (u *UI) DownloadButton(row *art.Rect, path string) {
	if u.Transfer == nil {
		return
	}
	size := min(row.H, ControlHeight)
	box := art.Around(row.CutRight(size+Gap/2).Centre(), size, size)
	if u.Button(box, Button{Icon: IconDownload, Tip: u.T("ui.download"), Flat: true}) {
		u.Transfer.Download(path)
	}
}
