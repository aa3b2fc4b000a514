// Package autobot plays the factory race from a seat's view, and advises people
// as the Weisenheimer.
//
// [Survey] studies a course once, and works out for every square, facing and
// next flag how many more rounds a robot can expect to need. After that,
// [Chart.Answer] and [Chart.Suggest] try every order of a hand and take the one
// that leaves the fewest. All of it is in whole numbers, and the same view
// always gets the same answer.
package autobot
