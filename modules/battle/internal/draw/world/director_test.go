package world

import (
	"slices"
	"testing"

	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle"
	"github.com/allhands/allhands/modules/battle/internal/draw/bots"
	"github.com/allhands/allhands/modules/battle/internal/draw/stage"
	"github.com/allhands/allhands/ship/team"
)

func TestTheDirectorShowsBothTheFlyingAndTheInside(t *testing.T) {
	s := screen(t, "frigate", "destroyer", 11)
	s.Toggle(Directing)
	inside, all := 0.0, 0.0
	s.play(30, func(*stage.Moment, *art.Frame) {
		all++
		if s.Camera.Zoom > 25 {
			inside++
		}
	})
	if share := inside / all; share < 0.08 || share > 0.45 {
		t.Errorf("it spends %.0f%% of the time inside", 100*share)
	}
}

func TestTheDirectorGoesAboardWithBoarders(t *testing.T) {
	fights, seen := 0, 0
	for seed := range uint64(6) {
		for _, script := range screen(t, "boarder", "frigate", seed).scripts {
			i := slices.IndexFunc(script.Cues, func(cue stage.Cue) bool {
				_, fought := cue.Event.(battle.Fought)
				return fought
			})
			if i < 0 {
				continue
			}
			fights++
			if direct(script.At(script.Cues[i].At)).ship == script.Cues[i].Event.Where() {
				seen++
			}
		}
	}
	if fights == 0 || seen < fights*2/3 {
		t.Errorf("it shows %d of %d phases with a fight", seen, fights)
	}
}

func TestInAFleetTheDirectorKeepsItsPairInSight(t *testing.T) {
	s := screen(t, "scout frigate lancer", "frigate archer scout", 3)
	s.Toggle(Directing)
	pairs, outside, lost := map[[team.Sides]ecs.ID]bool{}, 0, 0
	s.play(14, func(m *stage.Moment, _ *art.Frame) {
		pairs[s.Focus] = true
		if s.Camera.Zoom > closestFraming {
			return
		}
		outside++
		if slices.ContainsFunc(s.Focus[:], func(id ecs.ID) bool { return !s.Screen.Has(s.outside(m, id)) }) {
			lost++
		}
	})
	if len(pairs) < 2 || lost > outside/10 {
		t.Errorf("it follows %d pairs, and loses one in %d of %d frames", len(pairs), lost, outside)
	}
}

func TestABattleEndsOnTheWinnersCheeringCrew(t *testing.T) {
	s := screen(t, "destroyer", "scout", 1)
	m := s.scripts[len(s.scripts)-1].At(1 + stage.FinaleLength)
	for range 60 {
		s.show(m, ui.Touch{})
	}
	for _, pose := range m.Aboard(s.Focus[m.After.Result.Winner]) {
		spot, _ := s.BotSpot(m, pose.Bot.ID)
		if !s.Pick(m, spot).InSpace || pose.State.Able() && pose.Mood != bots.Glad {
			t.Errorf("%s is at %v, in mood %v", pose.Bot.Name, spot, pose.Mood)
		}
	}
}
