package ship

// ModuleSquares is the width and height of a module, in squares.
const ModuleSquares = 5

// Tile is what a square of the deck is.
type Tile uint8

// The tiles. Bots walk on Floor, Terminal and Doorway.
const (
	Outside Tile = iota
	Floor
	Machinery
	Terminal
	// Doorway is the floor on either side of a door between two modules.
	Doorway
)

func (t Tile) walkable() bool { return t != Outside && t != Machinery }

// floorPlans are drawn bow up: # is machinery and T a terminal. The middle of
// every side stays free, since any side may get a door. Engines and Science Bays
// have a terminal near each side door, so that a bot can reach the module next
// door and still act. A weapon has one terminal, so it fires once a phase at most.
var floorPlans = [Kinds][ModuleSquares]string{
	Helm: {
		".....",
		".###.",
		".T.T.",
		".....",
		".....",
	},
	Engine: {
		".....",
		".....",
		".T.T.",
		"##.##",
		"##.##",
	},
	Cannon: {
		".....",
		".###.",
		".###.",
		"..T..",
		".....",
	},
	MissileBay: {
		"##.##",
		"##.##",
		".T...",
		".....",
		".....",
	},
	ScienceBay: {
		"##...",
		"##...",
		".T.T.",
		"...##",
		"...##",
	},
	Hyperdrive: {
		".....",
		"..T..",
		".###.",
		".###.",
		".....",
	},
	LifeSupport: {
		"...##",
		"...##",
		".....",
		"##...",
		"##...",
	},
	Lance: {
		".....",
		"..#..",
		"..#..",
		".T#..",
		".....",
	},
	IonCannon: {
		".....",
		".#.#.",
		".###.",
		"..T..",
		".....",
	},
	PointDefence: {
		"#...#",
		"..#..",
		"..T..",
		".....",
		"#...#",
	},
	Armour: {
		"##.##",
		"#...#",
		".....",
		"#...#",
		"##.##",
	},
	Workshop: {
		"##..#",
		".T..#",
		".....",
		"#....",
		"#..##",
	},
	Teleporter: {
		"#...#",
		".T.T.",
		".....",
		".T.T.",
		"#...#",
	},
}

// tile returns the floor plan's tile at x, y, counted from the module's fore
// port corner. Doors depend on the neighbours, so only a Hull has Doorways.
func (k Kind) tile(x, y int) Tile {
	if k == Empty {
		return Outside
	}
	switch floorPlans[k][y][x] {
	case '#':
		return Machinery
	case 'T':
		return Terminal
	}
	return Floor
}
