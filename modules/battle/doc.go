// Package battle is the rules of the ship battle. It is pure: the same scenario
// and commands give the same battle on every machine.
//
// # Playing
//
// A [Scenario] goes in, a [Frame] comes out for each phase, and at the end an [Outcome]. For each phase
// a [Thinker] proposes the crews' commands, and [State.Next] plays them. The package's example shows it.
//
// Playing never needs the thinker, so recorded commands play the same however
// clever later crews become. The player's orders are commands too.
//
// # Reading a frame
//
// A frame has the [State] before and after, and each [Event] in between. Both name ships, bots and missiles
// by ID. Whatever shows a battle reads frames, and runs no rule.
//
// # Looking ahead
//
// [State.Clone] copies a battle whole, and the copy has the same future. Give it
// another Seed for fresh dice, and [Thinker.PlayOut] finishes it at full speed.
package battle
