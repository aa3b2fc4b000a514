// Package board describes the factory floor: squares with their belts, gears,
// pits and garages, the walls between them, and the flags that make a floor a
// course.
//
// To read and write the text of a board, use [Parse] and [Board.String]. To
// build one, start from [New] and use [Board.SetFloor], [Board.SetSide],
// [Board.Rotated] and [Board.Place]. A [Course] adds the flags.
//
// (1,1) is the south-west square; x grows east and y grows north. Everything
// outside a board is pit.
package board
