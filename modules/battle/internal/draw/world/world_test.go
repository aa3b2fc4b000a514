package world

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/art/soft"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

const frameLength = time.Second / 20

// screening shows a battle in a view, as the play screen lays it out.
type screening struct {
	*View
	u       *ui.UI
	scripts []*stage.Script
}

func screen(t testing.TB, left, right string, seed uint64) *screening {
	fleet := func(names string) (hulls []*ship.Hull) {
		for name := range strings.FieldsSeq(names) {
			hulls = append(hulls, ship.Class(name))
		}
		return hulls
	}
	state, err := battle.New(battle.Fleets(fleet(left), fleet(right), seed))
	if err != nil {
		t.Fatal(err)
	}
	s := &screening{View: New(state), u: ui.New(), scripts: []*stage.Script{stage.Opening(state)}}
	open := art.R(8, 56, 1264, 564)
	s.Layout = Layout{Screen: art.R(0, 0, 1280, 720), Open: open, Docks: open}
	var thinker battle.Thinker
	for !state.Result.Over() {
		frame := state.Next(thinker.Think(state))
		state, s.scripts = frame.After, append(s.scripts, s.scripts[len(s.scripts)-1].Next(frame))
	}
	return s
}

// play draws the first phases at normal speed, and calls watch after each frame.
func (s *screening) play(phases int, watch func(m *stage.Moment, frame *art.Frame)) {
	const frames = int(stage.PhaseSeconds * time.Second / frameLength)
	for _, script := range s.scripts[1:min(phases+1, len(s.scripts))] {
		for i := range frames {
			m := script.At(float64(i+1) / float64(frames))
			watch(m, s.show(m, ui.Touch{}))
		}
	}
}

func (s *screening) show(m *stage.Moment, touch ui.Touch) *art.Frame {
	s.u.Begin(1280, 720, 1)
	s.u.BeginFrame(ui.Input{Pointer: s.Open.Centre()}, frameLength)
	s.Steer(s.u, m, touch)
	s.Draw(s.u, m)
	s.DrawRolls(s.u, m)
	frame, _ := s.u.End()
	return frame
}

func TestADuelShowsBothShipsAndEveryBotLargeEnough(t *testing.T) {
	s := screen(t, "frigate", "destroyer", 11)
	s.play(24, func(m *stage.Moment, _ *art.Frame) {
		for _, own := range m.Ships {
			at := s.Camera.ToScreen(m.Placement(own.ID).At)
			if !s.Screen.Has(at) || s.Dock(team.Left).Has(at) || s.Dock(team.Right).Has(at) {
				t.Fatalf("%s is hidden at %v, %.1f seconds in", own.Name, at, m.Seconds())
			}
			for _, pose := range m.Aboard(own.ID) {
				spot, zoom := s.BotSpot(m, pose.Bot.ID)
				if zoom*bots.Size < 16 && (s.docked.share == 0 || s.docked.share == 1) {
					t.Fatalf("%s is %.1f wide at %v, %.1f seconds in", pose.Bot.Name, zoom*bots.Size, spot, m.Seconds())
				}
			}
		}
	})
}

func TestWhatIsSeenCanBePickedInEveryPane(t *testing.T) {
	s := screen(t, "frigate", "destroyer", 11)
	m := s.scripts[3].At(1)
	own := m.Ships[0].ID
	for name, arrange := range map[string]func(){
		"docked":   func() { s.Toggle(Framing) },
		"large":    func() { s.LargeDecks = true },
		"in space": func() { s.Follow(own, 18) },
	} {
		arrange()
		for range 60 {
			s.show(m, ui.Touch{})
		}
		for _, pose := range m.Aboard(own) {
			spot, _ := s.BotSpot(m, pose.Bot.ID)
			got := s.Pick(m, spot)
			if got.Bot != pose.Bot.ID || got.Room != m.Model(own).RoomAt(pose.At) || got.InSpace != (name == "in space") {
				t.Errorf("%s: %s is picked as %+v", name, pose.Bot.Name, got)
			}
		}
	}
}

func TestZoomingKeepsFollowingAndPanningRidesWithTheShip(t *testing.T) {
	s := screen(t, "frigate", "destroyer", 11)
	bot := s.scripts[0].After.Bots[2]
	s.Follow(bot.ID, 0)
	s.show(s.scripts[0].At(1), ui.Touch{Wheel: pixel.V(0, -2)})
	s.play(4, func(m *stage.Moment, _ *art.Frame) {
		if spot, _ := s.BotSpot(m, bot.ID); spot.To(s.Open.Centre()).Len() > 70 && m.After.Played > 1 {
			t.Fatalf("the bot has got away to %v", spot)
		}
	})
	if s.Mode != Following || math.Abs(s.Camera.Zoom-FollowZoom/1.44) > 0.1 {
		t.Errorf("the mode is %v, and the zoom %v", s.Mode, s.Camera.Zoom)
	}
	s.show(s.scripts[4].At(1), ui.Touch{Drag: pixel.V(20, 0)})
	later := s.scripts[8].At(1)
	s.show(later, ui.Touch{})
	if looksAt := later.Placement(bot.Home).Local(s.Camera.Centre); s.Mode != ByHand || looksAt.Len() > 18 {
		t.Errorf("the mode is %v, and the camera is %v from the ship", s.Mode, looksAt)
	}
}

func TestAFleetBattleDrawsOnlyRealNumbers(t *testing.T) {
	s := screen(t, "boarder lancer gadfly", "bulwark boarder archer", 3)
	for i, script := range s.scripts[:min(len(s.scripts), 70)] {
		if i%10 == 0 {
			s.Toggle(Directing)
		}
		for _, time := range []float64{0, 0.45, 0.6, 0.7, 0.85, 1} {
			for _, v := range s.show(script.At(time), ui.Touch{}).Vertices {
				if sum := float64(v.X+v.Y) + v.Color.R + v.Color.A; math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("phase %d at %v has the vertex %v", i, time, v)
				}
			}
		}
	}
}

func TestNoShotIsSeenOverAnOpenRoom(t *testing.T) {
	s := screen(t, "frigate", "destroyer", 11)
	m := s.scripts[1].At(1)
	own := m.Ships[0].ID
	s.Follow(own, 12)
	s.show(m, ui.Touch{})
	place := m.Placement(own)
	picture := soft.Picture(1280, 720, func(c *art.Canvas) {
		s.Camera.Begin(c)
		s.drawRay(&ui.UI{Canvas: c}, m, place.World(pixel.V(0, -24)), place.World(pixel.V(0, 24)), 2, art.Red, 1)
	})
	lit := func(y float64) bool {
		at := s.Camera.ToScreen(place.World(pixel.V(0, y)))
		return picture.RGBAAt(int(at.X), int(at.Y)).R > 100
	}
	if !lit(-20) || lit(-6) || lit(0) || lit(6) || !lit(20) {
		t.Error("the ray is not seen outside the ship alone")
	}
}
