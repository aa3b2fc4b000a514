package courseeditor

import (
	"github.com/allhands/allhands/game/art"
	"github.com/allhands/allhands/game/ui"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/screen/courseeditor/edit"
)

// reach is what a tool is aimed at.
type reach uint8

const (
	nothing reach = iota
	squares
	sides
	tiles
)

// option is the setting that a tool shows below the palette.
type option uint8

const (
	noOption option = iota
	facingOption
	strengthOption
	phasesOption
	tileOption
)

// settings is what the options are set to.
type settings struct {
	facing   board.Dir
	strength uint8
	phases   board.Phases
	// tile is the one to place, and turns its quarter turns anticlockwise.
	tile, turns int
}

// spot is a square, and the side of it that the pointer is nearest to.
type spot struct {
	pos  board.Pos
	side board.Dir
}

// change is what a tool does to a course at one spot.
type change func(c *board.Course, at spot, with settings)

// tool is an entry of the palette. Its texts are "workshop.tool."+name, and that +".hint".
type tool struct {
	name   string
	reach  reach
	option option
	// icon is nil for a tool that is pictured by what it makes.
	icon *art.Sprite
	// use is for the left button, and undo for the right.
	use, undo change
	// once keeps a drag from using the tool again.
	once bool
}

var (
	iconLook = ui.NewIcon(func(p art.Pen) {
		p.Lines(8, 1.5, 8, 14.5).Lines(1.5, 8, 14.5, 8).Lines(6, 3.5, 8, 1.5, 10, 3.5).Lines(6, 12.5, 8, 14.5, 10, 12.5)
		p.Lines(3.5, 6, 1.5, 8, 3.5, 10).Lines(12.5, 6, 14.5, 8, 12.5, 10)
	})
	iconTile = ui.NewIcon(func(p art.Pen) {
		p.Box(1.5, 1.5, 5, 5, 1).Box(1.5, 9.5, 5, 5, 1).Box(9.5, 9.5, 5, 5, 1)
		p.Lines(12, 1.5, 12, 6.5).Lines(9.5, 4, 14.5, 4)
	})
	iconErase = ui.NewIcon(func(p art.Pen) {
		p.Shape(9.5, 2, 14.5, 7, 8, 13.5, 4.5, 13.5, 1.5, 10.5).Lines(5.5, 6.5, 10, 11).Lines(8, 13.5, 14.5, 13.5)
	})
)

// The tools that the screen treats in a way of their own.
var (
	lookTool = &tool{name: "look", icon: iconLook}
	tileTool = &tool{name: "tile", reach: tiles, option: tileOption, icon: iconTile, once: true}
	turnTool = &tool{name: "turn", reach: tiles, icon: ui.IconRestart, once: true, use: turning(1), undo: turning(3)}
	flagTool = &tool{
		name: "flag", reach: squares,
		use:  func(c *board.Course, at spot, _ settings) { edit.AddFlag(c, at.pos) },
		undo: func(c *board.Course, at spot, _ settings) { edit.RemoveFlag(c, at.pos) },
	}
	beltTool    = conveyorTool("belt", false)
	expressTool = conveyorTool("express", true)
	curveTool   = &tool{name: "curve", reach: squares, once: true, use: func(c *board.Course, at spot, _ settings) {
		edit.CycleCurve(c.Board, at.pos)
	}}
	crusherTool = &tool{
		name: "crusher", reach: squares, option: phasesOption,
		use:  func(c *board.Course, at spot, with settings) { edit.SetCrusher(c.Board, at.pos, with.phases) },
		undo: func(c *board.Course, at spot, _ settings) { edit.SetCrusher(c.Board, at.pos, 0) },
	}
)

// palette is the tools in the order shown.
var palette = []*tool{
	lookTool, tileTool, turnTool, flagTool,
	{
		name: "erase", reach: squares, icon: iconErase,
		use: func(c *board.Course, at spot, _ settings) { edit.Clear(c, at.pos) },
	},
	floorTool("plain", board.Floor{}),
	floorTool("pit", board.Floor{Kind: board.Pit}),
	floorTool("garage", board.Floor{Kind: board.Garage, Repair: 1}),
	floorTool("super-garage", board.Floor{Kind: board.Garage, Repair: 2}),
	floorTool("gear-left", board.Floor{Kind: board.Gear}),
	floorTool("gear-right", board.Floor{Kind: board.Gear, Clockwise: true}),
	beltTool, expressTool, curveTool, crusherTool,
	{name: "wall", reach: sides, use: buildWall, undo: fitting(func(settings) board.Side { return board.Side{} })},
	deviceTool("laser", strengthOption, func(with settings) board.Side { return board.Side{Laser: with.strength} }),
	deviceTool("pusher", phasesOption, func(with settings) board.Side {
		return board.Side{Pusher: true, Phases: with.phases}
	}),
}

func laying(floor board.Floor) change {
	return func(c *board.Course, at spot, _ settings) { edit.Lay(c.Board, at.pos, floor) }
}

func floorTool(name string, floor board.Floor) *tool {
	return &tool{name: name, reach: squares, use: laying(floor), undo: laying(board.Floor{})}
}

func conveyorTool(name string, express bool) *tool {
	use := func(c *board.Course, at spot, with settings) {
		edit.Lay(c.Board, at.pos, board.Floor{Kind: board.Belt, Dir: with.facing, Express: express})
	}
	return &tool{name: name, reach: squares, option: facingOption, use: use, undo: laying(board.Floor{})}
}

func turning(quarterTurns int) change {
	return func(c *board.Course, at spot, _ settings) {
		edit.TurnTile(c, edit.Corner(at.pos), quarterTurns)
	}
}

func fitting(side func(settings) board.Side) change {
	return func(c *board.Course, at spot, with settings) { c.Board.SetSide(at.pos, at.side, side(with)) }
}

// buildWall leaves a wall that stands as it is, with its device.
func buildWall(c *board.Course, at spot, _ settings) {
	if !c.Board.Wall(at.pos, at.side) {
		c.Board.SetSide(at.pos, at.side, board.Side{Wall: true})
	}
}

func deviceTool(name string, option option, device func(settings) board.Side) *tool {
	takeDown := func(c *board.Course, at spot, _ settings) {
		c.Board.SetSide(at.pos, at.side, board.Side{Wall: c.Board.Wall(at.pos, at.side)})
	}
	return &tool{name: name, reach: sides, option: option, use: fitting(device), undo: takeDown}
}

func (t *tool) needsBelt() bool { return t == curveTool || t == crusherTool }

// sample is one square with what the tool makes.
func (t *tool) sample(with settings) *board.Course {
	c, at := &board.Course{Board: board.New(1, 1)}, spot{board.Pos{X: 1, Y: 1}, board.West}
	if t.needsBelt() {
		beltTool.use(c, at, with)
	}
	t.use(c, at, with)
	return c
}
