//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/lang"
	"github.com/allhands/allhands/game/oserror"
	"github.com/allhands/allhands/game/web"
)

type webCommand struct {
	Listen string `default:"127.0.0.1:8078" placeholder:"ADDR" help:"Where to listen; ${default} if not given."`
}

// Run serves the browser game until it is interrupted.
func (c *webCommand) Run(env *cli.Env) error {
	host, port, err := net.SplitHostPort(strings.TrimSpace(c.Listen))
	if err != nil {
		return cli.UsageError(fmt.Sprintf("--listen %q is no address; write it like 127.0.0.1:8078 or :8078", c.Listen))
	}
	page, err := web.Handler()
	if err != nil {
		return err
	}
	env.CatchInterrupt()
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if oserror.PortTaken.Is(err) {
		return lang.P("web.port-taken", "address", c.Listen)
	} else if err != nil {
		return err
	}
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	fmt.Fprintf(env.Out, "The game is at http://%s/ until you press Ctrl+C.\n",
		net.JoinHostPort(cmp.Or(host, "localhost"), port))
	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	go func() {
		<-env.Context.Done()
		_ = server.Close() // Serve tells of any trouble
	}()
	err = server.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
