package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// hostARace starts a server, and returns its link as a friend on the home network would get it.
func hostARace(t *testing.T, flags string) (link, address string) {
	server := exec.Command(build(t, "."), strings.Fields("factory serve --listen 127.0.0.1:0 "+flags)...)
	server.Env = append(os.Environ(), "ALLHANDS_HOME="+t.TempDir())
	log, _ := server.StderrPipe()
	err := server.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	for lines := bufio.NewScanner(log); lines.Scan(); {
		_, link, found := strings.Cut(lines.Text(), ` link="`)
		if found {
			go io.Copy(io.Discard, log) //nolint:errcheck // it ends with the server
			link = strings.TrimSuffix(link, `"`)
			return strings.Replace(link, "127.0.0.1", homeNetwork, 1), link
		}
	}
	t.Fatal("the server gave no link")
	return "", ""
}

// holdPhone makes the tab a touch screen of a size.
func (b *tab) holdPhone(width, height int64) {
	b.finger = true
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// cards returns the priorities that the screen shows.
func (b *tab) cards() (priorities []string) {
	for _, c := range b.captions() {
		if len(c.Text) >= 2 && strings.Trim(c.Text, "0123456789") == "" {
			priorities = append(priorities, c.Text)
		}
	}
	return priorities
}

func (b *tab) checkCardsFitAFinger() {
	b.t.Helper()
	b.waitUntil("cards are dealt", func() bool { return len(b.cards()) >= 5 })
	hand := b.cards()
	width := b.find(hand[1]).X - b.find(hand[0]).X
	if width < 44 {
		b.t.Errorf("a card is %.0f pixels wide", width)
	}
}

// playByAdvice takes the Weisenheimer's cards until the race is over.
func (b *tab) playByAdvice() {
	for range 200 {
		b.settle()
		shows := func(text string) bool {
			return slices.ContainsFunc(b.captions(), func(c caption) bool { return c.Text == text })
		}
		switch {
		case shows("Leave race"):
			return
		case shows("Take them"):
			b.click("Take them", "Hand in")
		case shows("Hand in"):
			b.click("Weisenheimer")
		}
		for _, text := range []string{"Skip", "Confirm", "Power up"} {
			if shows(text) {
				b.tap(text)
			}
		}
	}
	b.t.Fatalf("the race does not end; the game reads %q", b.reads())
}

func TestBrowserJoinsARaceByItsLinkOnAPhone(t *testing.T) {
	const name = "<b>Zoë</b>"
	staticHost(t)
	link, address := hostARace(t, "--players 2 --seed 3")
	b := newBrowser(t)
	b.holdPhone(390, 750)
	b.do(chromedp.Navigate(link))
	b.waitFor("You are invited")
	b.settle()
	call(b, input.InsertText, input.InsertTextParams{Text: name}) // as a phone's keyboard types
	b.waitFor(name)
	b.picture("invited")
	b.click("Join")
	b.waitFor("Robots: 1 of")
	b.picture("lobby")

	rival := exec.Command(build(t, "."), "factory", "bot", address, "--name", "Ada")
	rival.Env = append(os.Environ(), "ALLHANDS_HOME="+t.TempDir())
	b.check(rival.Start())
	t.Cleanup(func() {
		_ = rival.Process.Kill()
		_ = rival.Wait()
	})
	b.click("Confirm")
	b.find("Hand in")
	b.waitUntil("nine cards are dealt", func() bool { return len(b.cards()) == 9 })
	hand := b.cards()

	b.do(chromedp.Reload())
	b.waitUntil("the same hand is back", func() bool { return slices.Equal(b.cards(), hand) })
	b.checkCardsFitAFinger()
	b.click(hand[:5]...)
	b.picture("upright")
	b.click("Hand in")
	b.waitFor("Round 2")

	b.holdPhone(750, 350)
	b.find("Hand in")
	b.checkCardsFitAFinger()
	b.picture("sideways")
	b.playByAdvice()
	b.waitFor(name)
	b.picture("result")
	if b.evaluate(`isSecureContext || document.querySelector("b") != null`) != "false" {
		t.Error("the page is a secure context, or a name has become markup")
	}
}
