// Package store keeps settings and saves, and reads and writes other files with errors that a player can act on.
// It is the only way to files: on the desktop they are on disk, and in a browser in its local storage.
//
//   - For choices where the last word counts, use [Load] and [Save].
//   - For progress that two windows may both add to, use [Update].
//   - For a set of words, such as the hints seen, use [WithWord] in an [Update].
//   - For one window's work in progress, such as a draft or a voyage, use a [Slot].
//   - For a file that the player owns, keep its [Stamp] and use [WriteIfStill].
//   - To read a file of some format, use that format's [Limit].
//
// No write can damage an earlier save. The window's store writes in the background; see [Store.InBackground].
package store
