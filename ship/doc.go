// Package ship is a warship without its crew: what it is built of, and what
// can happen to it. It is pure, and rolls no dice itself.
//
// # Building
//
// A [Design] is modules on a grid and a crew list. [ParseDesign] reads one from
// a hull file, [Design.Problems] says what is wrong with it, and [Design.Build]
// makes the [Hull]: the fixed data that all ships of that design share, with
// its floor, doors, walking distances and cannon arcs. [Builtins] are the
// hulls that come with the game.
//
// # Sailing
//
// A [Ship] is the changing state: its course in package space, power and the
// [PowerQueue], damage, and the [Condition] of each module. It is a plain
// value, so assignment copies it. [Rules] holds every number of the rules, and
// [ParseRules] reads a set of them from a file.
package ship
