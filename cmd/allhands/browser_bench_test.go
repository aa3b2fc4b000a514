package main

import (
	"context"
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// longestTask returns the most processor time that the page's thread spends at a stretch during some work.
// Unlike the time on the clock, that does not grow with a busy machine or a slow graphics device.
func (b *tab) longestTask(work func()) (longest time.Duration) {
	done := make(chan struct{})
	listening, stop := context.WithCancel(b.ctx)
	defer stop()
	b.check(chromedp.Listen(listening, func(event any) {
		switch heard := event.(type) {
		case *tracing.EventDataCollected:
			for _, value := range heard.Value {
				var task struct {
					Name string
					Tdur time.Duration
				}
				_ = json.Unmarshal(value, &task) // other events have other shapes
				if slices.Contains([]string{"FunctionCall", "RunMicrotasks", "TimerFire"}, task.Name) {
					longest = max(longest, task.Tdur*time.Microsecond)
				}
			}
		case *tracing.EventTracingComplete:
			close(done)
		}
	}))
	call(b, tracing.Start, tracing.StartParams{
		TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline", "v8.execute"}},
	})
	work()
	call(b, tracing.End, cdp.Empty{})
	<-done
	return longest
}

// BenchmarkBrowserStalls reports how long the page answers nothing: as a screen opens, and while it works on.
func BenchmarkBrowserStalls(b *testing.B) {
	address := staticHost(b)
	for _, c := range []struct {
		name         string
		before, work []string
	}{
		{"odds", nil, []string{"Ship battle"}},
		{"battle", []string{"Ship battle"}, []string{"Launch"}},
		{"trial", []string{"Rover"}, []string{"Trial"}},
		{"race", nil, []string{"Factory race"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			tab := newBrowser(b)
			tab.do(chromedp.Navigate(address))
			tab.click("English")
			tab.click(c.before...)
			opening := tab.longestTask(func() { tab.click(c.work...) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(opening.Seconds()*1000, "ms-opening")
			b.ReportMetric(tab.longestTask(func() { time.Sleep(8 * time.Second) }).Seconds()*1000, "ms-working")
			tab.picture(c.name)
		})
	}
}
