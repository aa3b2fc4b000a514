package window

import "github.com/allhands/allhands/game/ui"

// systemClipboard stays inside the game, since a browser does not lend its own.
type systemClipboard = ui.MemoryClipboard
