// Package crew is the bots that run a ship: what they can do, how hard it is,
// and how each chooses what to do next. It is pure, and rolls no dice itself.
//
// # Being a bot
//
// A [Bot] has a [Job], the [Reason] for it, and a [State] that only its state
// machine changes. A [Crew] walks as one with [Crew.Walk].
//
// # Checks
//
// A [Situation] is a ship and its crew facing an enemy. [Situation.Check] gives
// the difficulty and exact chance of a job, and [Situation.Hindrance] says why
// it cannot be done. The rules and the bots' thinking ask the same two methods,
// so the odds that a bot quotes are the odds that it rolls against.
//
// # Choosing
//
// A [Huddle] lets the bots decide one after another, each knowing what the
// earlier ones will do. Each [Decision] carries its reason and the [Option]s that
// were weighed. [Orders] and a [Doctrine] change what the bots want, never what
// they are able to do.
package crew
