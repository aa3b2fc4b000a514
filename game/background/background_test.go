package background

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestATaskHasItsResultOnlyWhenDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		task := Start(func(context.Context) int {
			time.Sleep(time.Second)
			return 7
		})
		synctest.Wait()
		if _, done := task.Result(); done {
			t.Error("done at once")
		}
		if result, done := task.Wait(); !done || result != 7 {
			t.Errorf("got %d, %v", result, done)
		}
	})
}

func TestAStoppedTaskHasNoResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		task := Start(func(ctx context.Context) string {
			<-ctx.Done()
			return "half"
		})
		synctest.Wait()
		task.Stop()
		if result, done := task.Wait(); done || result != "" {
			t.Errorf("got %q, %v", result, done)
		}
	})
}

func TestResultsComeInOrderOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	synctest.Test(t, func(t *testing.T) {
		series := Each(6, func(_ context.Context, n int) int {
			time.Sleep(time.Duration(10-n) * time.Second)
			return n
		})
		time.Sleep(9500 * time.Millisecond)
		if early := series.Take(); len(early) > 0 || series.Done() {
			t.Errorf("%v came before the first", early)
		}
		if all := series.Wait(); !slices.Equal(all, []int{0, 1, 2, 3, 4, 5}) || !series.Done() {
			t.Errorf("got %v", all)
		}
	})
}

func TestAStoppedSeriesKeepsOnlyWholeResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		series := Each(100, func(ctx context.Context, n int) int {
			if n >= 2 {
				<-ctx.Done()
			}
			return n
		})
		synctest.Wait()
		series.Stop()
		all := series.Wait()
		if taken, total := series.Progress(); !slices.Equal(all, []int{0, 1}) || taken != 2 || total != 100 {
			t.Errorf("got %v, %d of %d", all, taken, total)
		}
	})
}

func TestWorkersOnOneThreadRestTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shared := thread{sleep: time.Sleep, woke: time.Now().Add(-workSpell)}
		start, woke := time.Now(), make(chan time.Duration, 2)
		for late := range 2 {
			go func() {
				time.Sleep(time.Duration(late) * restSpell / 2)
				shared.share()
				woke <- time.Since(start)
			}()
		}
		if first, second := <-woke, <-woke; first != restSpell || second != restSpell {
			t.Errorf("they woke after %v and %v", first, second)
		}
		if shared.share(); time.Since(start) != restSpell {
			t.Error("a worker rested again at once")
		}
	})
}

func TestASlowFrameDoesNotUseUpTheNextSpellOfWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const slowFrame = 50 * time.Millisecond
		shared := thread{sleep: func(time.Duration) { time.Sleep(slowFrame) }}
		worked := time.Duration(0)
		for start := time.Now(); time.Since(start) < 10*(slowFrame+workSpell); worked += time.Millisecond {
			shared.share()
			time.Sleep(time.Millisecond)
		}
		if worked != 10*workSpell {
			t.Errorf("it worked for %v in ten frames", worked)
		}
	})
}
