package background_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/allhands/allhands/game/background"
)

func TestOtherWorkWaitsWhileUrgentWorkIsDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		painted := make(chan int)
		background.EachUrgently(1, func(context.Context, int) int { return <-painted })
		synctest.Wait()
		odds := background.Each(3, func(_ context.Context, n int) int { return n })
		time.Sleep(time.Second)
		if early := odds.Take(); len(early) > 0 {
			t.Errorf("%v came before the urgent work", early)
		}
		close(painted)
		if late := odds.Wait(); len(late) != 3 {
			t.Errorf("afterwards came %v", late)
		}
	})
}
