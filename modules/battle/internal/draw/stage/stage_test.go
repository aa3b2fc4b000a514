package stage

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/audio"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/narration"
	"github.com/allhands/allhands/modules/battle/internal/scenario"
	"github.com/allhands/allhands/modules/battle/internal/timeline"
	"github.com/allhands/allhands/ship"
)

// eachBattle calls check with a finished battle for each of the 16 pairings and some seeds.
func eachBattle(t *testing.T, seeds uint64, check func(name string, played *timeline.Timeline)) {
	for seed := range seeds {
		for i, m := range scenario.New(nil, nil, 0).Pairings() {
			m.Seed = 16*seed + uint64(i)
			played, err := timeline.New(m)
			if err != nil {
				t.Fatal(err)
			}
			played.Finish()
			check(fmt.Sprintf("allhands battle --left %s --right %s --seed %d", m.Hulls[0].Design.Name, m.Hulls[1].Design.Name, m.Seed), played)
		}
	}
}

func TestAPhaseIsSeenToEndAsTheRulesEndedIt(t *testing.T) {
	eachBattle(t, 6, func(name string, played *timeline.Timeline) {
		field := NewField(played.Match.Hulls)
		for n, frame := range played.Frames() {
			m := NewScript(frame.Before, frame.Events, frame.After).At(1, nil)
			for side := range battle.Sides {
				seen, want := m.Ships[side], frame.After.Ships[side]
				if seen.Modules != want.Modules || seen.Power != want.Power || seen.Queue != want.Queue || seen.Scans != want.Scans ||
					seen.OOC != want.OOC || seen.HullDamage != want.HullDamage || seen.Speed != want.Speed || seen.Jump != want.Jump {
					t.Fatalf("%s, phase %d:\nshown %+v\nwant  %+v", name, n+1, seen, want)
				}
				for i, bot := range frame.After.Crews[side] {
					if at := field.pose(m, side, i).at; at != field.Ships[side].Square(bot.At) || m.Broken(side, i) != (bot.State.String() == "broken") {
						t.Fatalf("%s, phase %d: %s is shown at %v", name, n+1, bot.Name, at)
					}
				}
			}
		}
	})
}

func TestNoBotTeleports(t *testing.T) {
	const step, longestStride = 0.01, 1.0
	eachBattle(t, 1, func(name string, played *timeline.Timeline) {
		field := NewField(played.Match.Hulls)
		for n, frame := range played.Frames() {
			m := Moment{Script: NewScript(frame.Before, frame.Events, frame.After)}
			for i, bot := range frame.Before.Crews[battle.Left] {
				last := field.Ships[battle.Left].Square(bot.At)
				for m.Time = 0; m.Time <= 1; m.Time += step {
					at := field.pose(&m, battle.Left, i).at
					if at.Sub(last).Len() > longestStride {
						t.Fatalf("%s, phase %d: %s jumps from %v to %v", name, n+1, bot.Name, last, at)
					}
					last = at
				}
			}
		}
	})
}

func TestShotsAndMissilesStayInTheFrameAndOffTheRooms(t *testing.T) {
	eachBattle(t, 3, func(name string, played *timeline.Timeline) {
		field := NewField(played.Match.Hulls)
		frame := field.Bounds().Inset(-0.01)
		for n, phase := range played.Frames() {
			script := NewScript(phase.Before, phase.Events, phase.After)
			var ways []course
			for i := range script.Cues {
				if shot, ok := script.Cues[i].Event.(battle.CannonFired); ok {
					way, _ := field.shotWay(script, &script.Cues[i], shot)
					ways = append(ways, way)
				}
			}
			for side := range battle.Sides {
				for _, missile := range phase.Before.Missiles[side] {
					way, _ := field.missileWay(script, side, &missile)
					ways = append(ways, way)
				}
			}
			for _, way := range ways {
				for progress := 0.0; progress < 0.95; progress += 0.05 {
					at := way.at(progress)
					if !frame.Has(at) || field.Ships[battle.Left].ModuleAt(at) != ship.NoModule || field.Ships[battle.Right].ModuleAt(at) != ship.NoModule {
						t.Fatalf("%s, phase %d: %v, on the way from %v to %v, is outside %v or over a room", name, n+1, at, way[0], way.at(1), frame)
					}
				}
			}
		}
	})
}

func hashes(played *timeline.Timeline) (sum uint64) {
	for n := range played.Len() + 1 {
		sum = sum*31 + played.State(n).Hash()
	}
	return sum
}

func TestDrawingLeavesTheHashAlone(t *testing.T) {
	u := ui.New()
	eachBattle(t, 1, func(name string, played *timeline.Timeline) {
		before, play, field := hashes(played), NewPlayback(played), NewField(played.Match.Hulls)
		for play.Finale() < 1 {
			play.Update(1300*time.Millisecond, nil)
			u.Begin(1280, 720, 1)
			u.Transform(pixel.V(640, 360), 14, 0)
			field.Draw(u, play.Moment())
			field.DrawRolls(u, play.Moment(), func(battle.Side, int) bool { return true })
			DrawMap(u.Canvas, play.Moment(), art.R(0, 0, 4, 4), [battle.Sides][]pixel.Vec{})
			frame, _ := u.End()
			for _, v := range frame.Vertices {
				if math.IsNaN(float64(v.X + v.Y + float32(v.Color.A))) {
					t.Fatalf("%s: a vertex is no number at %.2f", name, play.Position())
				}
			}
		}
		if hashes(played) != before {
			t.Errorf("%s: drawing changed the battle", name)
		}
	})
}

func TestTheWindowPlaysTheSameBattleAtAnyFrameRate(t *testing.T) {
	eachBattle(t, 1, func(name string, played *timeline.Timeline) {
		for _, rate := range []time.Duration{15, 144} {
			fresh, _ := timeline.New(played.Match)
			play := NewPlayback(fresh)
			for play.Clock.Speed = 16; play.Finale() < 1; {
				play.Update(time.Second/rate, nil)
			}
			if fresh.Latest().Hash() != played.Latest().Hash() {
				t.Errorf("%s differs at %d frames a second", name, rate)
			}
		}
	})
}

func TestEveryEventIsHeardAndEveryReasonHasWords(t *testing.T) {
	cues := map[*audio.Cue]bool{}
	eachBattle(t, 6, func(name string, played *timeline.Timeline) {
		for _, frame := range played.Frames() {
			var phrases []lang.Phrase
			for _, event := range frame.Events {
				if check, safe := event.(battle.HullChecked); soundOf(event) == nil && (!safe || check.Risk > 0) {
					t.Fatalf("%s: %T is silent", name, event)
				}
				cues[soundOf(event)] = true
				phrases = append(phrases, narration.Tell(frame.After, event)...)
			}
			for side := range battle.Sides {
				_, remark := narration.Remark(frame, side)
				for _, bot := range frame.After.Crews[side] {
					phrases = append(phrases, remark, narration.Reason(frame.After, side, bot.Reason), narration.Job(frame.After, side, bot.Job))
				}
			}
			for _, phrase := range phrases {
				lang.For(lang.German).Say(phrase)
			}
		}
	})
	if missing := lang.For(lang.German).Missing(); len(missing) > 0 {
		t.Errorf("no words for %q", missing)
	}
	delete(cues, nil)
	for cue := range cues {
		var mixer audio.Mixer
		mixer.SetVolume(1, 0)
		mixer.Play(cue)
		if peak := gametest.Listen(&mixer, time.Second); peak < 0.01 {
			t.Errorf("a cue peaks at only %.4f", peak)
		}
	}
}
