package autobot

// Level is an AutoBot's intelligence, as written in [factory.Player.Bot].
type Level string

// The levels.
const (
	Easy   Level = "easy"   // goes by distance, and judges it badly
	Medium Level = "medium" // goes by distance
	Hard   Level = "hard"   // goes by the rounds to expect, roughly
	Best   Level = "best"   // goes by the rounds to expect, and minds the other robots
)

// Levels lists the levels from the weakest to the strongest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Best} }

// style is how a level thinks.
type style struct {
	byDistance bool
	// blur is the most by which it misjudges a position.
	blur        cost
	mindsRivals bool
}

func (l Level) style() style {
	switch l {
	case Easy:
		return style{byDistance: true, blur: 3 * round}
	case Medium:
		return style{byDistance: true, blur: round * 3 / 2}
	case Hard:
		return style{blur: round * 5 / 8}
	}
	return style{mindsRivals: true}
}

// Name is the name of the AutoBot with the given colour.
func Name(colour int) string {
	names := [...]string{"Rusty", "Bolt", "Gasket", "Widget", "Dynamo", "Tinker", "Piston", "Ratchet"}
	return names[colour%len(names)]
}
