package pilot

import (
	"slices"
	"strings"

	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/rules"
	"github.com/allhands/allhands/game/rules/value"
	"github.com/allhands/allhands/modules/rover"
)

// words is how the text keys begin that say a direction, a terrain or a hazard.
const words = "rover.word."

type fact = rules.Computed[*senses]

var (
	offsetParams = []rules.Param{
		{Name: "dx", Type: rules.Number(), Default: value.Int(0)},
		{Name: "dy", Type: rules.Number(), Default: value.Int(0)},
	}
	sampleParams = []rules.Param{{Name: "sampleIndex", Type: rules.Between(0, rover.SamplesPerLevel-1)}}

	directions = rules.OneOf("n", "s", "e", "w").Worded(words)
	terrains   = rules.OneOf("flat", "rocky", "mountain", "water").Worded(words)
	hazards    = rules.OneOf("none", "radiation", "storm", "unstable").Worded(words)
	coordinate = rules.Between(0, rover.Size-1)
	offset     = rules.Between(1-rover.Size, rover.Size-1).OrNull()
	steps      = rules.Between(0, rover.Size*rover.Size).OrNull()
	standard   = rover.StandardTuning()
)

// classicFacts are enough to play, but remember nothing.
var classicFacts = []fact{
	tileFact("terrain", terrains, func(s *senses, p rover.Point) value.Value {
		return value.Text(s.Map.Tiles.At(p).Terrain.String())
	}),
	tileFact("hazard", hazards, func(s *senses, p rover.Point) value.Value {
		return value.Text(s.Map.Tiles.At(p).Hazard.String())
	}),
	tileFact("hasSample", rules.Boolean(), func(s *senses, p rover.Point) value.Value {
		_, found := s.SampleAt(p)
		return value.Bool(found)
	}),
	count("playerX", coordinate, func(s *senses) int { return s.Rover.X }),
	count("playerY", coordinate, func(s *senses) int { return s.Rover.Y }),
	count("powerLevel", rules.Between(0, standard.MaxPower), func(s *senses) int { return s.Power }),
	count("radiationLevel", rules.Between(0, standard.FatalRadiation), func(s *senses) int { return s.Radiation }),
	newFact("sampleRevealed", rules.Boolean(), sampleParams, func(s *senses, a *rules.Args) value.Value {
		return value.Bool(s.Revealed.At(s.Map.Samples[a.Int(0)]))
	}),
	newFact("sampleCollected", rules.Boolean(), sampleParams, func(s *senses, a *rules.Args) value.Value {
		return value.Bool(s.Collected[a.Int(0)])
	}),
	measure("sampleDx", offset, indexedSample, eastward),
	measure("sampleDy", offset, indexedSample, southward),
	measure("sampleDistance", steps, indexedSample, stepsTo),
	count("level", rules.Between(1, rover.LastLevel), func(s *senses) int { return s.Level }),
	count("totalSamplesCollected", rules.Between(0, rover.LastLevel*rover.SamplesPerLevel), func(s *senses) int {
		return s.Score
	}),
}

// The facts that remember something which the world does not show. They decide what a stall is.
const (
	turnFact    = "turn"
	headingFact = "lastDirection"
	visitsFact  = "visits"
)

var furtherFacts = []fact{
	newFact("onMap", rules.Boolean(), offsetParams, func(s *senses, a *rules.Args) value.Value {
		return value.Bool(s.offsetTile(a).OnMap())
	}),
	count(turnFact, rules.Between(0, standard.TurnsPerLevel), func(s *senses) int { return s.Turn }),
	newFact(headingFact, directions.OrNull(), nil, func(s *senses, _ *rules.Args) value.Value {
		if s.Heading == rover.NoDirection {
			return value.Null()
		}
		return value.Text(s.Heading.String())
	}),
	placeFact(visitsFact, rules.Between(0, standard.TurnsPerLevel), func(s *senses, p rover.Point) value.Value {
		return value.Int(int(s.Visits.At(p)))
	}),
	placeFact("fogAround", rules.Between(0, 25), func(s *senses, p rover.Point) value.Value {
		return value.Int(s.fogAround(p))
	}),
	measure("nearestSampleDx", offset, nearestSample, eastward),
	measure("nearestSampleDy", offset, nearestSample, southward),
	measure("nearestSampleDistance", steps, nearestSample, stepsTo),
	measure("nearestFogDx", offset, nearestFog, eastward),
	measure("nearestFogDy", offset, nearestFog, southward),
	measure("targetDx", offset, sampleOrFog, eastward),
	measure("targetDy", offset, sampleOrFog, southward),
}

// events is in the order of commandOf's cases.
var events = []rules.EventType{
	newEvent("move", rules.Param{Name: "direction", Type: directions}),
	newEvent("scan"), newEvent("collect-sample"), newEvent("wait"),
}

func newEvent(name string, params ...rules.Param) rules.EventType {
	return rules.EventType{Name: name, Params: params, Help: lang.P("rover.event." + name), Sentence: sentenceOf(name)}
}

func sentenceOf(name string) lang.Phrase {
	return lang.P("rover.says."+name, "dx", "[dx]", "sampleIndex", "[sampleIndex]")
}

func word(choice string) lang.Phrase { return lang.P(words + choice) }

func commandOf(e *rules.Event) rover.Command {
	if e.Kind == 0 {
		return rover.Command(e.Text(0))
	}
	return [...]rover.Command{1: rover.Scan, rover.Collect, rover.Wait}[e.Kind]
}

var host = rules.NewHost(rules.Schema{Events: events, FirstOnly: true}, slices.Concat(classicFacts, furtherFacts))

// Schema returns the rover's facts and events.
func Schema() *rules.Schema { return &host.Schema }

func newFact(name string, t rules.Type, params []rules.Param, read func(*senses, *rules.Args) value.Value) fact {
	f := rules.Fact{Name: name, Type: t, Params: params, Help: lang.P("rover.fact." + name), Sentence: sentenceOf(name)}
	if t.Kinds&value.KindBool != 0 {
		f.Denial = sentenceOf(name + ".not")
	}
	return fact{Fact: f, Read: read}
}

func count(name string, t rules.Type, read func(*senses) int) fact {
	return newFact(name, t, nil, func(s *senses, _ *rules.Args) value.Value { return value.Int(read(s)) })
}

func (s *senses) offsetTile(a *rules.Args) rover.Point {
	return s.Rover.Add(rover.Point{X: a.Int(0), Y: a.Int(1)})
}

// placeFact asks about the tile at an offset, and is null off the map.
func placeFact(name string, t rules.Type, read func(*senses, rover.Point) value.Value) fact {
	f := newFact(name, t.OrNull(), offsetParams, func(s *senses, a *rules.Args) value.Value {
		if p := s.offsetTile(a); p.OnMap() {
			return read(s, p)
		}
		return value.Null()
	})
	f.NeverNull = isHere
	return f
}

func isHere(offset *rules.Args) bool { return offset.Int(0) == 0 && offset.Int(1) == 0 }

// tileFact is a placeFact that is null in the fog too.
func tileFact(name string, t rules.Type, read func(*senses, rover.Point) value.Value) fact {
	return placeFact(name, t, func(s *senses, p rover.Point) value.Value {
		if !s.Revealed.At(p) {
			return value.Null()
		}
		return read(s, p)
	})
}

// landmark is a place that several facts measure.
type landmark struct {
	params []rules.Param
	find   func(*senses, *rules.Args) sighting
}

var (
	indexedSample = landmark{sampleParams, func(s *senses, a *rules.Args) sighting {
		return sighting{place: s.Map.Samples[a.Int(0)], found: s.inSight(a.Int(0))}
	}}
	nearestSample = landmark{nil, func(s *senses, _ *rules.Args) sighting { return s.nearestSample() }}
	nearestFog    = landmark{nil, func(s *senses, _ *rules.Args) sighting { return s.nearestFog() }}
	sampleOrFog   = landmark{nil, func(s *senses, _ *rules.Args) sighting { return s.target() }}
)

func eastward(s *senses, seen sighting) int  { return seen.place.X - s.Rover.X }
func southward(s *senses, seen sighting) int { return seen.place.Y - s.Rover.Y }

func stepsTo(s *senses, seen sighting) int {
	if !seen.searched {
		seen = s.nearest(func(p rover.Point) bool { return p == seen.place })
	}
	return seen.steps
}

// measure tells how far a landmark is, and is null while there is none.
func measure(name string, t rules.Type, target landmark, far func(*senses, sighting) int) fact {
	f := newFact(name, t, target.params, func(s *senses, a *rules.Args) value.Value {
		seen := target.find(s, a)
		if !seen.found {
			return value.Null()
		}
		return value.Int(far(s, seen))
	})
	if strings.HasSuffix(name, "Dx") {
		f.Signs = [2]lang.Phrase{word("w"), word("e")}
	} else if strings.HasSuffix(name, "Dy") {
		f.Signs = [2]lang.Phrase{word("n"), word("s")}
	}
	return f
}
