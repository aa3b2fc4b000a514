package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/allhands/allhands/game/web"
)

func TestBrowserDownloadIsSmall(t *testing.T) {
	staticHost(t)
	var total int64
	for _, name := range web.Files() {
		file, err := os.Stat(filepath.Join(os.Getenv("ALLHANDS_WEB"), name))
		if err != nil {
			t.Fatal(err)
		}
		if name != "licences.txt" { // which no page loads
			total += file.Size()
		}
	}
	t.Logf("%d bytes", total)
	if total > 8_000_000 {
		t.Error("that is more than 8 MB")
	}
}

func TestBrowserPlaysABattleThatLastsAndVerifiesOnTheDesktop(t *testing.T) {
	address, b := staticHost(t), newBrowser(t)
	b.onEachPage(`AudioContext = class extends AudioContext { constructor(o) { super(o); globalThis.sound = this } }`)
	b.do(chromedp.Navigate(address))
	b.click("English")
	if b.evaluate("isSecureContext") != "false" {
		t.Error("the page has more rights than one on a home network")
	}
	b.waitUntil("sound plays", func() bool { return b.evaluate("globalThis.sound?.state") == "running" })
	b.picture("menu")
	b.click("Ship battle", "Skiff", "Launch")
	b.picture("battle")
	b.click("16×")
	b.waitFor("Debrief")

	b.do(chromedp.Reload())
	b.click("Recent games", "Download")
	b.picture("recent")
	var said strings.Builder
	if run([]string{"replay", "verify", b.downloaded(".ahrec")}, &said, &said) != exitDone {
		t.Error(said.String())
	}
}

func TestBrowserPlaysTheDesktopsRecordings(t *testing.T) {
	address, b := staticHost(t), newBrowser(t)
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.do(chromedp.Navigate(address))
	b.click("English")
	for _, c := range []struct{ command, shows string }{
		{"battle run --seed 7", "Seed 7"},
		{"factory race --course first-shift --bots 3 --seed 7", "First Shift"},
		{"rover run starter --seed 7", "Starter (recorded)"},
	} {
		file := filepath.Join(t.TempDir(), "desktop.ahrec")
		if run(append(strings.Fields(c.command), "--record", file), io.Discard, io.Discard) != exitDone {
			t.Fatalf("%s failed", c.command)
		}
		b.click("Recent games", "Open a recording…", "Upload…")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{file}))
		b.waitUntil("the recording plays", func() bool { return !strings.Contains(b.reads(), "Open a recording") })
		b.waitFor(c.shows)
		b.do(chromedp.Reload())
	}
	b.click("Recent games")
	b.waitFor("3 recordings") // none has replaced another of the same name
}

// editRules puts the caret at the start of the rover's rules.
func (b *tab) editRules() {
	b.click("Rover", "Text", `"conditions"`)
	b.do(chromedp.KeyEvent(kb.Home, chromedp.KeyModifiers(kb.ModifierCtrl)))
}

// shortcut strikes a letter with Control, which the browser is to take for one of its editing commands.
func (b *tab) shortcut(letter string, commands ...string) {
	key := input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Modifiers: int64(kb.ModifierCtrl),
		Key: letter, Code: "Key" + strings.ToUpper(letter), Commands: commands,
	}
	call(b, input.DispatchKeyEvent, key)
	key.Type, key.Commands = input.DispatchKeyEventTypeKeyUp, nil
	call(b, input.DispatchKeyEvent, key)
	b.settle()
}

func TestBrowserTabsKeepEachOthersWork(t *testing.T) {
	address, first := staticHost(t), newBrowser(t)
	first.do(chromedp.Navigate(address))
	first.click("English")
	first.editRules()

	second := first.another()
	second.do(chromedp.Navigate(address))
	second.editRules()
	second.strike("// 12" + kb.Backspace + "34" + kb.ArrowLeft + kb.ArrowLeft + "5" + kb.End + kb.Enter)
	second.waitFor("// 1534")
	second.strike(kb.ArrowUp)
	second.shortcut("c") // the whole line
	second.do(chromedp.Navigate("about:blank"))

	call(first, page.BringToFront, cdp.Empty{})
	first.shortcut("v", "paste")
	first.strike("// first" + kb.Enter)
	first.waitFor("// 1534")
	first.waitFor("// first")
	first.do(chromedp.Reload())
	first.click("Rover")
	first.waitFor("Another draft")
	first.click("Open it")
	first.waitFor("// 1534")
	if strings.Contains(first.reads(), "// first") {
		t.Errorf("the other draft reads %q", first.reads())
	}
	first.do(chromedp.Reload())
	first.click("Rover", "Delete it")
	first.waitFor("// first")
}

func TestBrowserSaysWhenItCannotSave(t *testing.T) {
	address := staticHost(t)
	for says, script := range map[string]string{
		"storage is full": `for (let size = 1 << 22; size > 0; size >>= 1)
			try { localStorage.setItem(size, "x".repeat(size)) } catch {}`,
		"forbids the page": `Object.defineProperty(window, "localStorage",
			{ get() { throw new DOMException("", "SecurityError") } })`,
	} {
		t.Run(says, func(t *testing.T) {
			b := newBrowser(t)
			b.onEachPage(script)
			b.do(chromedp.Navigate(address))
			b.click("English")
			b.waitFor(says)
			b.picture("refused")
			b.click("Recent games")
			b.waitFor("No games yet")
		})
	}
}
