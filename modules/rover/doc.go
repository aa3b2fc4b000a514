// Package rover holds the rules of the rover game: a rover on a foggy map
// collects five samples a level, and keeps out of water and radiation.
//
// [NewWorld] starts a run, and [World.Step] plays one [Command]. Who chooses the
// commands is not this package's concern. A World is a plain value: assign it
// to copy it, and compare two with ==.
package rover
