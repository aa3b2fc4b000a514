// Package ai is how bots choose their jobs. It is pure, and rolls no dice. No recording depends on it,
// so it is free to get cleverer.
//
// # Deciding
//
// A [Huddle] lets the bots on a deck decide one after another, each knowing what the earlier ones will do.
// A bot weighs every job open to it, and takes the one with the best score:
//
//	score = (worth × chance of success − harm × chance of failure) × what is left after the walk
//
// Each role's jobs have a file of their own, and worth.go holds all that the bots value.
//
// # Flying
//
// A pilot flies each manoeuvre through in its mind, against an enemy that holds its course and one that
// turns to meet it. The merit in which the best course most outdoes the present one is its reason.
//
// # Being told
//
// A [Doctrine] gives [Advice] for each decision. The player's orders outrank it.
package ai
