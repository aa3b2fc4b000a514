//go:build !linux || !(amd64 || arm64)

package window

func hushDriver() {}

func onDisplayLost(func()) {}
