package lobby

import (
	"net"
	"strings"
	"testing"

	"github.com/allhands/allhands/game/lang"
)

func TestThisComputerMayConnectOverIPv6Too(t *testing.T) {
	probe, err := net.Listen("tcp", "[::1]:0")
	if err != nil {
		t.Skip("no IPv6:", err)
	}
	_ = probe.Close() // nothing was accepted
	host, address := openLobby(t, lang.English, func(window) {})
	address = strings.Replace(address, "127.0.0.1", "[::1]", 1)
	guest := arrive(t, lang.English, Guest{Address: address, Name: "Kim"})
	guest.await("I am ready")

	host.App.Home()
	guest.await("The host has closed the game.")
	probe, err = net.Listen("tcp", address)
	if err != nil {
		t.Fatal("the port is still taken:", err)
	}
	_ = probe.Close()
}
