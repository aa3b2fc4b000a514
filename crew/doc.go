// Package crew is the bots that run a ship: what they can do, and how hard it is. It is pure, and rolls
// no dice itself. Recordings depend on all of it. How a bot chooses its job is in package ai, which is
// free to get cleverer.
//
// # Finding things
//
// A [World] holds every ship, bot and missile by ID. [World.Crew] gives the bots that belong to a ship,
// and [World.Aboard] the [Deck] of those that stand on it, boarders included.
//
// # Being a bot
//
// A [Bot] has a [Place], a [Job], the [Reason] for it, and a [State]. Systems tell it what has happened
// with [Bot.Tell], and its state machine chooses the next state. A deck walks as one with [Deck.Walk].
//
// # Checks
//
// A [Situation] is the world as seen from one deck. [Situation.Check] gives the difficulty and exact
// chance of a job, and [Situation.Hindrance] says why it cannot be done. The rules and the bots' thinking
// ask the same two methods, so the odds that a bot quotes are the odds that it rolls against.
//
// # Being told
//
// [Orders], an [Errand], an [Objective] and a [Trait] change what the bots want, never what they are able to do.
package crew
