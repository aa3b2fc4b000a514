// Package battle is the rules of the ship battle. It is pure: the same set-up
// and commands give the same battle on every machine.
//
// # Playing
//
// [New] makes the [State] for a [Setup]. For each phase a [Thinker] proposes the
// crews' commands, and [State.Step] plays them and returns the events:
//
//	state, err := battle.New(battle.NewSetup(ship.Class("frigate"), ship.Class("scout"), seed))
//	var crews battle.Thinker
//	for !state.Result.Over() {
//		events := state.Step(crews.Think(state))
//	}
//
// Step never needs the thinker, so recorded commands play the same however
// clever later crews become. The player's orders are commands too.
//
// # Looking ahead
//
// [State.Clone] copies a battle whole, and the copy has the same future. Give it
// another Seed for fresh dice, and [Thinker.PlayOut] finishes it at full speed.
package battle
