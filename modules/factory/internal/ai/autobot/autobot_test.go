package autobot

import (
	"slices"
	"testing"
	"time"

	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/scout"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/factorytest"
)

func surveyed(t testing.TB, source string) *Chart {
	t.Helper()
	loaded, err := course.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return Survey(&loaded)
}

func race(t testing.TB, chart *Chart, players []factory.Player, seed int) *factory.Match {
	t.Helper()
	match, err := chart.Race(factory.Setup{Course: *chart.course, Players: players}, uint64(seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return match
}

// meanAlone is the rounds that a lone AutoBot needs. It must finish every race.
func meanAlone(t testing.TB, chart *Chart, level Level, runs int) float64 {
	t.Helper()
	total := 0
	for seed := range runs {
		rounds := race(t, chart, Field(level, 1), seed).View(0).WonIn
		if rounds == 0 {
			t.Errorf("%s does not finish with seed %d", level, seed)
		}
		total += rounds
	}
	return float64(total) / float64(runs)
}

func TestEachLevelIsFasterThanTheOneBelow(t *testing.T) {
	chart, below := surveyed(t, "crossfire"), float64(factory.RoundLimit)
	for _, level := range Levels() {
		mean := meanAlone(t, chart, level, 200)
		if mean > 0.97*below {
			t.Errorf("%s needs %.2f rounds, and the level below %.2f", level, mean, below)
		}
		below = mean
	}
}

func TestBestBeatsHardInACrowd(t *testing.T) {
	const runs = 150
	chart, wins := surveyed(t, "merry-go-round"), 0
	for seed := range runs {
		players := Field(Best, 4)
		players[seed%2].Bot, players[2+seed%2].Bot = string(Hard), string(Hard)
		if players[race(t, chart, players, seed).View(0).Ranking[0]].Bot == string(Best) {
			wins++
		}
	}
	if wins <= runs/2 {
		t.Errorf("best won only %d of %d races", wins, runs)
	}
}

// originals is the mean rounds that the player of Bots'n'Scouts needs on its own courses.
var originals = map[string]float64{"tile12": 7.58, "default": 14.31, "canyou": 14.76, "lang": 16.84}

func TestBestBeatsTheOriginal(t *testing.T) {
	for name, original := range originals {
		t.Run(name, func(t *testing.T) {
			mean := meanAlone(t, surveyed(t, factorytest.Stock(t, "courses/"+name+".json")), Best, 200)
			t.Logf("%.2f rounds, %.1f%% fewer", mean, 100-100*mean/original)
			if mean > 0.95*original {
				t.Errorf("%.2f rounds is not 5%% fewer than %.2f", mean, original)
			}
		})
	}
}

// Flag 5 of this course has one way out: an express belt that runs off the board
// before a robot can turn. It is also the archive, so dying is no way out either.
func TestBestRacesAsFarAsBigTestAllows(t *testing.T) {
	chart := surveyed(t, factorytest.Stock(t, "courses/big_test.json"))
	if gaps := scout.Gaps(chart.course); len(gaps) != 1 || gaps[0].Flag != 6 || gaps[0].Sealed {
		t.Fatalf("got gaps %+v", gaps)
	}
	for seed := range 20 {
		if robot := race(t, chart, Field(Best, 1), seed).View(0).Robots[0]; robot.NextFlag != 6 {
			t.Errorf("seed %d: it stops before flag %d", seed, robot.NextFlag)
		}
	}
}

func TestBestRacesUpToADeadEnd(t *testing.T) {
	strip := factorytest.Strip(t, "#B_B_B_B_B_B_B_B#B#", 1, 8, 9)
	if robot := race(t, Survey(&strip), Field(Best, 1), 1).View(0).Robots[0]; robot.NextFlag != 3 {
		t.Errorf("it waits for flag %d instead of touching flag 2", robot.NextFlag)
	}
}

func asked(robot factory.Robot, hand ...factory.Card) factory.View {
	robot.Status, robot.Lives, robot.NextFlag, robot.Facing = factory.Racing, factory.Lives, 2, board.East
	robot.Pos, robot.Archive = board.Pos{X: 2, Y: 1}, board.Pos{X: 1, Y: 1}
	question := factory.Question{Kind: factory.AskProgram, Hand: hand, Count: board.PhaseCount - robot.Locks()}
	return factory.View{Robots: []factory.Robot{robot}, Question: &question}
}

func TestSuggestKeepsPlacedCardsAndPlansAroundThem(t *testing.T) {
	strip := factorytest.Strip(t, "#B_B_B_B_B_B#", 1, 6)
	view := asked(factory.Robot{}, 1, 2, 7, 8, 25, 43, 50, 66, 80)
	program := Survey(&strip).Suggest(view, factory.Program{0, 1})
	if err := view.Question.Check(view.Robots[0], factory.Answer{Cards: program[:]}); err != nil || program[1] != 1 {
		t.Fatalf("suggested %v: %v", program, err)
	}
	robot := view.Robots[0]
	robot.Registers = program
	if end := scout.Trace(&strip, robot).End; end.Status != factory.Finished {
		t.Errorf("%v ends on %v, short of the flag", program, end.Pos)
	}
}

func TestABadlyDamagedRobotShutsDownAndASoundOneDoesNot(t *testing.T) {
	chart := surveyed(t, "first-shift")
	wreck := factory.Robot{
		Damage: 7, Locked: [5]bool{2: true, 3: true, 4: true}, Registers: factory.Program{0, 0, 1, 2, 3},
	}
	if !chart.Answer(Best, asked(wreck, 7, 25)).Down {
		t.Error("it plays on with three registers locked")
	}
	if chart.Answer(Best, asked(factory.Robot{}, 1, 2, 7, 8, 25, 43, 50, 66, 80)).Down {
		t.Error("it shuts down without damage")
	}
}

func TestTypicalHandsMirrorTheDeck(t *testing.T) {
	var counts [factory.ActionCount]int
	for _, hand := range typicalHands() {
		for action, n := range hand {
			counts[action] += int(n)
		}
	}
	for action, count := range counts {
		lowest, highest := factory.Action(action).Cards()
		want := sampleHands * factory.FullHand * int(highest-lowest+1) / factory.DeckSize
		if count < want*9/10 || count > want*11/10 {
			t.Errorf("%v: %d cards, want about %d", factory.Action(action), count, want)
		}
	}
}

// BenchmarkHand reports the median time for the hands of whole races. The target is 300 µs.
func BenchmarkHand(b *testing.B) {
	chart := surveyed(b, "crossfire")
	for name, seats := range map[string]int{"alone": 1, "eight": factory.MaxSeats} {
		views := programViews(b, chart, seats)
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				chart.Answer(Best, views[i%len(views)])
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "median-µs")
		})
	}
}

// programViews collects every request for a program in ten races.
func programViews(b *testing.B, chart *Chart, seats int) (views []factory.View) {
	for seed := range 10 {
		played := race(b, chart, Field(Best, seats), seed)
		again, _ := factory.NewMatch(played.Setup(), factory.Seeded(uint64(seed)))
		for _, command := range played.Commands() {
			if view := again.View(command.Seat); view.Question.Kind == factory.AskProgram {
				views = append(views, view)
			}
			if err := again.Apply(command); err != nil {
				b.Fatal(err)
			}
		}
	}
	return views
}

func BenchmarkSurvey(b *testing.B) {
	for _, name := range []string{"first-shift", "grand-tour"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				surveyed(b, name)
			}
		})
	}
}
