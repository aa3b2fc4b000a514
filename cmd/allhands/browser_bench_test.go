package main

import (
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// BenchmarkBrowserStalls reports the longest time for which the page answers nothing, while it works in the
// background. Chromium tells only of stalls above 50 ms.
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
			tab.evaluate(`longest = 0, new PerformanceObserver((tasks) =>
				longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration))
			).observe({ type: "longtask" })`)
			tab.click(c.work...)
			time.Sleep(10 * time.Second)
			longest, _ := strconv.ParseFloat(tab.evaluate("longest"), 64)
			tab.picture(c.name)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(longest, "ms-longest-stall")
		})
	}
}
