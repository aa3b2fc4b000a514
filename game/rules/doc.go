// Package rules runs rule files that mean what they mean to json-rules-engine
// 7.3.1, except that rules of one priority fire in file order.
//
// # Loading
//
// [Load] turns a file into a [Set], or gives [Findings] that say where it is
// wrong. A Set never changes, so goroutines may share it.
//
// # Running in a mode
//
// A mode describes its facts and events once, in a [Host]. [Host.Runner]
// compiles a Set into a [Runner], whose Run gives the events for one state of
// the mode's world, and whose Explain tells what became of every condition.
//
// # Running on plain JSON
//
// [ReadFacts] reads objects of facts, and an [Evaluator] runs a Set on them.
//
// # Finding mistakes
//
// [Check] finds what is wrong or doubtful without running anything. A [Tally]
// watches runs and tells which rules never fired or never got to act.
package rules
