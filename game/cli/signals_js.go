package cli

import "os"

// EndSignals are the ways in which the program is told to end. A page is sent none of them.
func EndSignals() []os.Signal { return []os.Signal{os.Interrupt} }

// OutliveReader has nothing to do in a page.
func OutliveReader() {}
