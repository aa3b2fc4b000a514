// Package factory holds the rules of the factory race: up to eight robots,
// each programmed with five cards a round, race to touch the flags in order.
//
// To run a race, start a [Match] from a [Setup] and a [Shuffle]. The match asks
// its seats questions, and takes their answers through [Match.Apply]. When the
// last answer of a step is in, it plays on by itself up to the next question.
// The same set-up, shuffle and commands always give the same match.
//
// To show a race, give each seat its [Match.View] and everyone the
// [Match.Rounds]. Both are plain data, and hold nothing that is still secret.
//
// To look ahead, play a phase on robots of your own with [PlayPhase].
package factory
