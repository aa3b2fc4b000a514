package server

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"slices"

	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
)

// Shareable picks, from a computer's own addresses, those to pass on to friends:
// the likeliest first, which is IPv4 on a home network.
func Shareable(own []net.Addr, port uint16) []protocol.Address {
	var ips []netip.Addr
	for _, address := range own {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			ips = append(ips, prefix.Addr())
		}
	}
	home := netip.MustParsePrefix("192.168.0.0/16")
	rank := func(ip netip.Addr) int {
		switch {
		case home.Contains(ip):
			return 0
		case ip.Is4():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(ips, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	var addresses []protocol.Address
	for _, ip := range ips {
		addresses = append(addresses, protocol.Address{Host: ip.String(), Port: port})
	}
	return addresses
}

// Invitations lists the addresses to pass on, for a server that listens on a host and a
// port: never one that leads a friend to their own computer. No host means every interface.
func (s *Server) Invitations(host string, port uint16) []protocol.Address {
	addresses := []protocol.Address{{Host: host, Port: port}}
	if ip, err := netip.ParseAddr(host); host == "" || err == nil && ip.IsUnspecified() {
		own, _ := net.InterfaceAddrs() // without them the computer's name is left
		addresses = Shareable(own, port)
		name, _ := os.Hostname() // likewise
		if named, err := protocol.ParseAddress(name); err == nil {
			addresses = append(addresses, protocol.Address{Host: named.Host, Port: port})
		}
	}
	for i := range addresses {
		addresses[i].Fingerprint = s.Fingerprint()
	}
	return slices.DeleteFunc(addresses, protocol.Address.Local)
}
