package cli

import "os"

// EndSignals are the ways in which the program is told to end. A page is sent none of them.
func EndSignals() []os.Signal { return []os.Signal{os.Interrupt} }
