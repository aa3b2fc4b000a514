package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// homeNetwork leads to loopback, but unlike localhost it makes no secure context.
const homeNetwork = "allhands.test"

// tab is a page in headless Chromium, worked by the texts that the game draws.
type tab struct {
	t         testing.TB
	ctx       context.Context
	downloads string
	// finger makes clicks into taps.
	finger bool
}

// staticHost serves the browser game as any web host would, from a folder below its root.
func staticHost(t testing.TB) string {
	folder := os.Getenv("ALLHANDS_WEB")
	if folder == "" {
		t.Skip("the browser game is tested in Chromium by .ci/browser")
	}
	host := httptest.NewServer(http.StripPrefix("/games/", http.FileServer(http.Dir(folder))))
	t.Cleanup(host.Close)
	return strings.Replace(host.URL, "127.0.0.1", homeNetwork, 1) + "/games/"
}

// newBrowser starts Chromium with an empty profile.
func newBrowser(t testing.TB) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], // these add --no-sandbox for root
		chromedp.Env("DISPLAY="), // one that does not answer would turn WebGL off
		chromedp.WindowSize(1024, 640), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+homeNetwork+" 127.0.0.1, MAP * ~NOTFOUND"),
	)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return (&tab{t: t, ctx: ctx, downloads: t.TempDir()}).another()
}

// another opens a further tab.
func (b *tab) another() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	fresh := &tab{t: b.t, ctx: ctx, downloads: b.downloads}
	fresh.do(chromedp.EmulateViewport(1024, 640, chromedp.EmulateScale(0.5))) // the processor draws each pixel
	call(fresh, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
	})
	fresh.onEachPage(`allhandsCaptions = "[]"`)
	return fresh
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.check(err)
}

func (b *tab) onEachPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) evaluate(script string) string {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	b.check(err)
	return result
}

type caption struct {
	Text string
	X, Y float64
}

func (b *tab) captions() (captions []caption) {
	_ = json.Unmarshal([]byte(b.evaluate("allhandsCaptions")), &captions) // none yet
	return captions
}

func (b *tab) reads() string {
	var texts []string
	for _, c := range b.captions() {
		texts = append(texts, c.Text)
	}
	return strings.Join(texts, " ")
}

func (b *tab) waitUntil(what string, done func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) || b.evaluate(`document.getElementById("again")?.hidden`) == "false" {
			b.picture("stuck")
			b.t.Fatalf("gave up waiting until %s; the game reads %q, and the page %q",
				what, b.reads(), b.evaluate("document.body.innerText"))
		}
	}
}

func (b *tab) waitFor(text string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("%q shows", text), func() bool { return strings.Contains(b.reads(), text) })
}

// settle waits for a few frames, however slow they are.
func (b *tab) settle() {
	for range 3 {
		b.evaluate("allhandsCaptions = true")
		b.waitUntil("a frame is drawn", func() bool { return b.captions() != nil })
	}
}

// find waits until the topmost text that equals text, or else begins with it, stands still.
func (b *tab) find(text string) (found caption) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("%q stands still", text), func() bool {
		b.settle()
		before, captions := found, b.captions()
		slices.Reverse(captions)
		for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
			i := slices.IndexFunc(captions, func(c caption) bool { return matches(c.Text, text) })
			if i >= 0 {
				found = captions[i]
				return found == before
			}
		}
		return false
	})
	return found
}

func (b *tab) click(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.press(b.find(text))
	}
}

// tap presses a text at once if it shows, and is for what may go away by itself.
func (b *tab) tap(text string) {
	captions := b.captions()
	i := slices.IndexFunc(captions, func(c caption) bool { return c.Text == text })
	if i >= 0 {
		b.press(captions[i])
	}
}

func (b *tab) press(at caption) {
	if b.finger {
		b.do(chromedp.TapXY(at.X, at.Y))
	} else {
		b.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	b.settle()
}

// strike types as a keyboard does. chromedp.KeyEvent sends the text apart from its key, where no page can refuse it.
func (b *tab) strike(keys string) {
	for _, key := range keys {
		events := kb.Encode(key)
		events[0].Text = events[1].Text
		call(b, input.DispatchKeyEvent, *events[0])
		call(b, input.DispatchKeyEvent, *events[len(events)-1])
	}
}

// picture saves a screenshot among the test's artifacts, which "go test -artifacts" keeps.
func (b *tab) picture(name string) {
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.check(err)
	b.check(os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), picture, 0o600))
}

// downloaded waits for a file with an extension to arrive, and returns its path.
func (b *tab) downloaded(extension string) string {
	var paths []string
	b.waitUntil("the download arrives", func() bool {
		paths, _ = filepath.Glob(filepath.Join(b.downloads, "*"+extension))
		return len(paths) > 0
	})
	return paths[0]
}
