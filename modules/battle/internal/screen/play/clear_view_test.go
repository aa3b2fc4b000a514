package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/pixel"

	"github.com/allhands/allhands/game"
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/gametest"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/battle/internal/mission"
	"github.com/allhands/allhands/ship"
	"github.com/allhands/allhands/ship/team"
)

func TestAnInspectorNeitherCoversNorShrinksTheShips(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	s.hints.Seen = hintTopics
	for position := 1.0; position < 24; position += 4 {
		playTo(d, s, position)
		d.Wait(4 * time.Second)
		m, zoom := s.play.Moment(), s.view.Camera.Zoom
		for _, inspected := range m.Ships {
			s.selection = selection{ship: inspected.ID}
			d.Wait(4 * time.Second)
			panel := s.lay(d.App.UI().Bounds()).inspector
			for _, each := range m.Ships {
				size := 1.8 * m.Model(each.ID).Radius() * zoom
				hull := art.Around(s.view.Camera.ToScreen(m.Placement(each.ID).At), size, size)
				if !hull.Intersect(panel).Empty() || hull.X < 0 || hull.Right() > 1024 {
					t.Errorf("phase %v: %s lies at %v, and the panel at %v", position, each.Name, hull, panel)
				}
			}
			if s.view.Camera.Zoom < 0.99*zoom {
				t.Errorf("phase %v: the zoom fell from %.2f to %.2f", position, zoom, s.view.Camera.Zoom)
			}
		}
		s.selection = nothing
	}
}

func TestDamageIsNeverWrittenOverAShipsName(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 8)
	s.play.Clock.Speed, s.play.Clock.Paused = 2, false
	numbers := 0
	for s.play.Position() < 26 && s.play.Finale() == 0 {
		d.Wait(0)
		captions := d.App.UI().Captions()
		for _, number := range captions {
			if !number.InWorld || !strings.HasPrefix(number.Text, "–") {
				continue
			}
			numbers++
			for _, name := range captions {
				isTag := name.Size == 13 && slices.ContainsFunc(s.standing().Ships, func(each ship.Ship) bool {
					return each.Name == name.Text
				})
				if isTag && !name.Box.Intersect(number.Box).Empty() {
					t.Fatalf("%s lies over %s at %.2f", number.Text, name.Text, s.play.Position())
				}
			}
		}
	}
	if numbers == 0 {
		t.Error("nobody was hit")
	}
}

func TestATurretStandsForItsRoomAndTheRoomMenuLeavesTheLessonInSight(t *testing.T) {
	d, m := gametest.New(t, lang.German), mission.Builtins()[0]
	s := takeChair(t, d, m.Match(3), Options{Mission: m})
	s.coach.steps = m.Steps[len(m.Steps)-1:]
	d.Wait(time.Second)
	hull := s.play.Moment().Model(enemy)
	cannon := hull.Hull.OfKind(ship.Cannon)[0]
	turret, _ := s.view.Spot(s.play.Moment(), enemy, hull.Wall(cannon, ship.Fore).Sub(pixel.V(0, 0.6)))
	if d.ClickAt(turret); s.roomMenu.ship != enemy || s.roomMenu.room != cannon {
		t.Fatalf("a click on the turret opened %+v", s.roomMenu)
	}
	d.Press(ui.KeyEscape)
	for room := range ship.ModuleID(len(hull.Hull.Modules)) {
		d.ClickAt(roomOnScreen(s, enemy, room))
		if s.roomMenu.ship == 0 || !d.Sees(s.coach.showing().Say.In(lang.German)) {
			t.Fatalf("with the menu of room %d, the screen reads %q", room, d.Texts())
		}
		d.Press(ui.KeyEscape)
	}
}

func TestAFirstDuelPointsAtABotToAsk(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	d.Find("Ask a bot why")
	d.ClickAt(s.botSpot(s.play.Moment(), false).Centre())
	if s.selection.bot == 0 || d.Sees("Ask a bot why") {
		t.Errorf("after a click where it points, the screen reads %q", d.Texts())
	}
}

func TestOnALargeScreenTheInspectorEndsAboveTheEnemysDeck(t *testing.T) {
	d := gametest.New(t, lang.English)
	d.Screen = game.Screen{Width: 1920, Height: 1080, Density: 1.25}
	s := launchMatch(t, d, duel("frigate"))
	d.Type("n")
	dock, panel := s.view.Dock(team.Right), s.lay(d.App.UI().Bounds()).inspector
	if dock.Empty() || panel.Empty() || panel.Bottom() > dock.Y {
		t.Errorf("the deck is at %v, and the inspector at %v", dock, panel)
	}
	d.CheckLayout("a short inspector")
}

func TestARemarkStepsAsideForAShip(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launch(t, d, "frigate")
	playTo(d, s, 1)
	m := s.play.Moment()
	at, corner := s.view.Camera.ToScreen(m.Placement(own).At), art.R(0, 0, 20, 20)
	if s.clearOfShips(m, art.Around(at, 200, 60), team.Left).Has(at) || s.clearOfShips(m, corner, team.Left) != corner {
		t.Error("a bubble hides the ship, or has moved without need")
	}
}

func TestAnOpenLogLeavesTheResultsButtonsInSightAndNamesABoardersOwnShip(t *testing.T) {
	d := gametest.New(t, lang.English)
	s := launchMatch(t, d, duel("boarder"))
	s.drawer = logDrawer
	playTo(d, s, 1000)
	d.Find(d.T("pause.menu"))
	blows := 0
	for _, line := range s.log.lines {
		if name, rest, _ := strings.Cut(line.text.Error(), ": "); strings.HasPrefix(rest, name) {
			t.Errorf("%q names its ship twice", line.text)
		}
		for _, bot := range s.standing().Crew(own) {
			if text := line.text.Error(); strings.Contains(text, ": "+bot.Name+" lands a blow") {
				if blows++; line.side != team.Left || !strings.HasPrefix(text, s.standing().Ship(own).Name) {
					t.Errorf("%q is of side %v", text, line.side)
				}
			}
		}
	}
	if blows == 0 {
		t.Error("no boarder landed a blow")
	}
}

func TestAPausedBattleComesToRestEvenUnderAHintOrALesson(t *testing.T) {
	d, lesson := gametest.New(t, lang.English), mission.Builtins()[2]
	for _, open := range []func() *Screen{
		func() *Screen { return launch(t, d, "frigate") },
		func() *Screen { return takeChair(t, d, lesson.Match(3), Options{Mission: lesson}) },
	} {
		open().play.Clock.Paused = true
		d.Wait(10 * time.Second)
		before := slices.Clone(d.Picture().Pix)
		if d.Wait(time.Second / 4); !slices.Equal(before, d.Picture().Pix) {
			t.Errorf("the picture still moves under %q", d.Texts())
		}
	}
}
