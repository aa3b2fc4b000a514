package background

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// Continue reports whether work is still wanted, and lets frames through where there is only one thread.
// It is cheap enough to call every few microseconds.
func Continue(ctx context.Context) bool {
	Share()
	return ctx.Err() == nil
}

// Share is [Continue] for a long loop that cannot be given up. Saving must not call it: a page that is
// being closed gets no further turn.
func Share() {
	if runtime.GOOS == "js" {
		page.share()
	}
}

const (
	// workSpell is how long work may keep a page's only thread, and restSpell how long it then leaves it.
	workSpell = 6 * time.Millisecond
	restSpell = 2 * time.Millisecond
)

// page is the thread that all goroutines share with the browser.
var page thread

// thread makes all workers rest at the same time: a browser gets to run only while no goroutine can.
type thread struct {
	mutex    sync.Mutex
	restEnds time.Time
}

func (t *thread) share() {
	t.mutex.Lock()
	if time.Since(t.restEnds) >= workSpell {
		t.restEnds = time.Now().Add(restSpell)
	}
	rest := time.Until(t.restEnds)
	t.mutex.Unlock()
	time.Sleep(rest)
}
