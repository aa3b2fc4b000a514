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
var page = thread{sleep: time.Sleep}

// thread makes all workers rest at the same time: a browser gets to run only while no goroutine can.
type thread struct {
	sleep    func(time.Duration)
	mutex    sync.Mutex
	restEnds time.Time
	// woke is when the present spell of work began, and zero during a rest. A slow frame makes a rest last
	// longer, and must not use up the spell that follows.
	woke time.Time
}

func (t *thread) share() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.woke.IsZero() {
		if time.Since(t.woke) < workSpell {
			return
		}
		t.restEnds, t.woke = time.Now().Add(restSpell), time.Time{}
	}
	rest := time.Until(t.restEnds)
	t.mutex.Unlock()
	t.sleep(rest)
	t.mutex.Lock()
	if t.woke.IsZero() {
		t.woke = time.Now()
	}
}
