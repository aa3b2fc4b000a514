package puzzle

import (
	"strings"

	"github.com/allhands/allhands/assets"
	"github.com/allhands/allhands/modules/rover"
)

// legend is how tiles are drawn. All other marks stand on flat ground: @ is the rover, * a sample,
// and a digit the sample with that index.
var legend = map[rune]rover.Tile{
	':': {Terrain: rover.Rocky}, '^': {Terrain: rover.Mountain}, '~': {Terrain: rover.Water},
	'R': {Hazard: rover.Radiation}, 'r': {Terrain: rover.Rocky, Hazard: rover.Radiation},
	'S': {Hazard: rover.Storm},
}

// landings reads the maps of a puzzle, which blank lines keep apart. Each lies in the middle of a sea.
func landings(name string) (all []rover.Landing) {
	data, err := assets.Files.ReadFile("puzzles/" + name + ".txt")
	if err != nil {
		panic(err) // it is built in
	}
	for drawing := range strings.SplitSeq(strings.ReplaceAll(string(data), "\r", ""), "\n\n") {
		all = append(all, landing(strings.Fields(drawing)))
	}
	return all
}

func landing(rows []string) (l rover.Landing) {
	for p := range rover.Tiles() {
		l.Map.Tiles.Set(p, legend['~'])
	}
	corner := rover.Point{X: (rover.Size - len(rows[0])) / 2, Y: (rover.Size - len(rows)) / 2}
	for y, row := range rows {
		for x, mark := range row {
			p := corner.Add(rover.Point{X: x, Y: y})
			l.Map.Tiles.Set(p, legend[mark])
			switch {
			case mark == '@':
				l.Rover = p
			case mark == '*':
				l.Map.Samples[l.Samples], l.Samples = p, l.Samples+1
			case mark >= '0' && mark < '0'+rover.SamplesPerLevel:
				l.Map.Samples[mark-'0'], l.Samples = p, l.Samples+1
			}
		}
	}
	return l
}
