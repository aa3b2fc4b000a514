// Package assets holds the data that is built into the game, one folder for each kind.
package assets

import "embed"

// Files is the embedded data.
//
//go:embed */*
var Files embed.FS
