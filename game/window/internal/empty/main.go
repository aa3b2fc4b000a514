// Empty opens a plain Ebitengine window that draws nothing, and prints its median frame
// time when it is interrupted. The frame benchmark sets the game beside it.
package main

import (
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

type window struct {
	interrupt chan os.Signal
	last      time.Time
	frames    []time.Duration
}

func (w *window) Update() error {
	if len(w.interrupt) > 0 {
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(*ebiten.Image) {
	w.frames, w.last = append(w.frames, time.Since(w.last)), time.Now()
}

func (*window) Layout(width, height int) (int, int) { return width, height }

func main() {
	w := &window{interrupt: make(chan os.Signal, 1), last: time.Now()}
	signal.Notify(w.interrupt, os.Interrupt)
	ebiten.SetWindowTitle("All Hands")
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(w); err != nil {
		log.Fatal(err)
	}
	slices.Sort(w.frames)
	fmt.Printf("frames: %d\nwhole frame: median %.2f ms\n", len(w.frames), w.frames[len(w.frames)/2].Seconds()*1000)
}
