// Package campaign is the rules of the voyage: one ship and its crew cross three sectors. It is pure. Every roll is
// keyed by the seed and the stop, so the same choices give the same voyage, and loading a save re-rolls nothing.
//
// # Playing
//
// [New] starts a [Voyage], which is always at some [Stage]. [Voyage.Offers] lists what can be done there, and
// [Voyage.Do] does it. At [Fighting], play [Voyage.Scenario] in any way, show each phase to a [Tally],
// and hand that to [Voyage.Conclude]. [Voyage.FightAlone] does all three.
//
// # Showing
//
// [Voyage.Visible] is all that a player may know. The [Entry] values of its log tell what has happened,
// and [Voyage.TurningPoints] picks those that mattered most.
package campaign
