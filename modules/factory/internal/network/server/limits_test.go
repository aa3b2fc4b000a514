package server

import (
	"fmt"
	"net"
	"runtime"
	"strings"
	"testing"

	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

func TestOnlyAnOpenGameListensBeyondThisComputer(t *testing.T) {
	closed, open := Reach(false, 8077).HostPort(), Reach(true, 8077).HostPort()
	if closed != "127.0.0.1:8077" || open != ":8077" {
		t.Errorf("got %s and %s", closed, open)
	}
}

func TestTheLikeliestAddressIsOfferedFirst(t *testing.T) {
	var own []net.Addr
	for _, cidr := range []string{
		"127.0.0.1/8", "::1/128", "fe80::1/64", "2001:db8::7/64", "172.17.0.1/16", "192.168.1.20/24",
	} {
		ip, network, _ := net.ParseCIDR(cidr)
		own = append(own, &net.IPNet{IP: ip, Mask: network.Mask})
	}
	if got := fmt.Sprint(Shareable(own, 8077)); got != "[192.168.1.20:8077 172.17.0.1:8077 [2001:db8::7]:8077]" {
		t.Errorf("got %s", got)
	}
}

func TestABusyPortIsNamed(t *testing.T) {
	listener, address := listen(t)
	defer listener.Close() //nolint:errcheck // nothing was accepted
	_, _, err := Listen(address)
	if err == nil || !strings.Contains(err.Error(), "Cannot listen on "+address.String()) {
		t.Errorf("got %v", err)
	} else if runtime.GOOS != "windows" && !strings.Contains(err.Error(), "another game or program") {
		t.Errorf("the system's words are passed on: %v", err)
	}
}

func TestOneComputerCannotTakeEveryConnection(t *testing.T) {
	var g gate
	admitted := func(remote func(i int) string) (count int) {
		for i := range 2 * maxConnections {
			if g.enter(originOf(remote(i))) {
				count++
			}
		}
		return count
	}
	oneNetwork := func(i int) string { return fmt.Sprintf("[2001:db8::%x]:4000", i+1) }
	if got := admitted(oneNetwork); got != maxPerOrigin {
		t.Errorf("%d from one computer", got)
	}
	got := admitted(func(int) string { return "[::1]:4000" })
	if got != maxConnections-maxPerOrigin || got < protocol.MaxWatchers {
		t.Errorf("%d from this computer", got)
	}
	g.leave(originOf(oneNetwork(0)))
	if admitted(oneNetwork) != 1 {
		t.Error("a closed connection made no room")
	}
}
