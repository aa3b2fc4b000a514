package camera_test

import (
	"fmt"
	"testing"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/camera"
	"github.com/allhands/allhands/game/dice"
)

func newCamera() *camera.Camera {
	return &camera.Camera{Viewport: art.R(40, 50, 800, 600), Zoom: 10, MinZoom: 2, MaxZoom: 150}
}

func ExampleCamera_Frame() {
	lens := newCamera()
	lens.Frame(art.R(0, 0, 40, 10))
	fmt.Println(lens.Zoom, lens.ToScreen(pixel.V(0, 5)))
	// Output: 20 Vec(40, 350)
}

func TestThePointUnderThePointerStaysPut(t *testing.T) {
	for seed := range uint64(200) {
		lens, rolls := newCamera(), dice.New(seed, 0, 0, 0)
		for range 50 {
			lens.Pan(pixel.V(float64(rolls.IntN(2001)-1000), float64(rolls.IntN(2001)-1000)))
			pointer := pixel.V(float64(rolls.IntN(900)), float64(rolls.IntN(700)))
			spot := lens.ToWorld(pointer)
			lens.ZoomAbout(pointer, float64(10+rolls.IntN(300))/100) // often against a limit
			if slip := lens.ToScreen(spot).Sub(pointer).Len(); slip > 1e-6 || lens.Zoom < 2 || lens.Zoom > 150 {
				t.Fatalf("seed %d: slipped by %g at zoom %g", seed, slip, lens.Zoom)
			}
		}
	}
}

func TestPanningHasNoFence(t *testing.T) {
	lens := newCamera()
	for range 1000 {
		lens.Pan(pixel.V(-10_000, 10_000))
	}
	if want := pixel.V(1e6, -1e6); lens.Centre != want {
		t.Errorf("the centre is %v, want %v", lens.Centre, want)
	}
}

func TestAGlideArrivesUnlessThePlayerTakesOver(t *testing.T) {
	arrives, interrupted := newCamera(), newCamera()
	arrives.GlideTo(pixel.V(5, 5), 40)
	interrupted.GlideTo(pixel.V(5, 5), 40)
	interrupted.Pan(pixel.V(10, 0))
	for range 120 {
		arrives.Glide(1.0 / 60)
		interrupted.Glide(1.0 / 60)
	}
	if arrives.Centre != pixel.V(5, 5) || arrives.Zoom != 40 || interrupted.Centre != pixel.V(-1, 0) {
		t.Errorf("got %+v and %+v", arrives, interrupted)
	}
}
