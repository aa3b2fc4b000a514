package commands

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/allhands/allhands/game/cli"
	"github.com/allhands/allhands/game/web"
	"github.com/allhands/allhands/modules/factory"
	"github.com/allhands/allhands/modules/factory/board"
	"github.com/allhands/allhands/modules/factory/internal/ai/autobot"
	"github.com/allhands/allhands/modules/factory/internal/course"
	"github.com/allhands/allhands/modules/factory/internal/network/protocol"
	"github.com/allhands/allhands/modules/factory/internal/network/room"
	"github.com/allhands/allhands/modules/factory/internal/network/server"
	"github.com/allhands/allhands/modules/factory/internal/network/trust"
)

// farewell is how long --once waits for players who were away at the end.
const farewell = 3 * time.Second

// Serve is "factory serve".
type Serve struct {
	Listen         string         `help:"Where to listen; ${default} if not given. :8077 lets in anyone who can reach it." default:"127.0.0.1:8077" placeholder:"ADDR"`
	Course         string         `help:"A built-in course, or a .json or .spf file." default:"first-shift" placeholder:"COURSE"`
	Players        int            `help:"The race starts when so many seats are taken, 1 to 8; ${default} if not given." default:"2" placeholder:"N"`
	Bots           int            `help:"How many of those seats the server's own AutoBots take." placeholder:"N"`
	Level          string         `help:"Their intelligence: ${enum}." default:"best" enum:"easy,medium,hard,best"`
	Seed           *uint64        `help:"Seed of the deal; secret and random if not given." placeholder:"N"`
	Timeout        int            `help:"Seconds for each answer; 0 for no limit, ${default} if not given." default:"200" placeholder:"S"`
	LastCall       int            `help:"Seconds that are left once only one player still thinks." placeholder:"S"`
	FillLate       bool           `help:"Let the Weisenheimer fill a late program, which else destroys the robot."`
	StandIn        int            `help:"Hand a seat to an AutoBot when its player has been away for so many seconds." placeholder:"S"`
	NoScout        bool           `help:"Forbid the Scout."`
	NoWeisenheimer bool           `help:"Forbid the Weisenheimer."`
	Password       string         `help:"Ask players and watchers for this password." env:"ALLHANDS_PASSWORD"`
	AllowPlain     bool           `help:"Take unencrypted clients, such as the first release's, from other computers too."`
	State          string         `help:"Save the race here as it goes, and resume it from here." placeholder:"FILE"`
	Record         cli.RecordFile `help:"Save the last race as a recording." placeholder:"FILE"`
	Once           bool           `help:"Exit after one race."`
	JSON           bool           `help:"Print each result as JSON."`

	// key is this computer's, or that of the race that is resumed.
	key trust.Key
}

// serveReport is the command's JSON output.
type serveReport struct {
	Ranking []string `json:"ranking"`
	Rounds  int      `json:"rounds"`
	Seed    uint64   `json:"seed"`
	// SeedText is for JavaScript, which would round the number.
	SeedText string `json:"seed_text"`
}

// Run serves one race after another, until it is interrupted.
func (s *Serve) Run(env *cli.Env) error {
	address, err := s.check()
	if err != nil {
		return err
	}
	loaded, err := course.Load(s.Course)
	if err != nil {
		return err
	}
	err = s.Record.Check(s.State)
	if err != nil {
		return err
	}
	env.CatchInterrupt()
	log := slog.New(slog.NewTextHandler(env.Err, nil))
	listener, local, err := server.Listen(address)
	if err != nil {
		return err
	}
	s.key, err = trust.OwnKey(env.Store)
	if err != nil {
		log.Warn("guests will not know this server again after a restart", "reason", err)
	}
	config := s.config(loaded, log)
	first, err := s.firstRoom(config)
	if err != nil {
		_ = listener.Close() // nothing was accepted
		return err
	}
	// A race that was over before a restart is kept only for those who missed its end.
	stale, done := first.Over(), make(chan error, 1)
	over := func(ended *room.Room) *room.Room {
		if !stale {
			err := s.report(env, ended)
			if s.Once {
				done <- err
				return nil
			}
			if err != nil {
				log.Error("the result was not kept", "reason", err)
			}
			config.Seed = s.seedAfter(ended.Seed())
		}
		stale = false
		return room.New(config)
	}
	log.Info("listening", "address", listener.Addr().String())
	page, missing := web.Handler()
	if missing != nil {
		log.Warn("only the desktop game can join", "reason", missing)
	}
	running := server.Start(listener, first, server.Options{
		Log: log, Over: over, Resumable: s.State != "", Key: s.key, AllowPlain: s.AllowPlain, Page: page,
	})
	for _, invitation := range running.Invitations(address.Host, local.Port) {
		log.Info("invitation", "link", invitation.Link())
	}
	if local.Local() {
		local.Fingerprint = running.Fingerprint()
		log.Info("on this computer", "link", local.Link())
	}
	select {
	case <-env.Context.Done():
	case err = <-done:
		for end := time.Now().Add(farewell); !running.Settled() && time.Now().Before(end) && env.Context.Err() == nil; {
			time.Sleep(farewell / 100)
		}
	}
	running.Close()
	log.Info("stopped")
	return err
}

func (s *Serve) check() (protocol.Address, error) {
	address, err := protocol.ParseListenAddress(s.Listen)
	var mistake string
	switch {
	case err != nil:
		mistake = "--listen: " + err.Error()
	case address.Secure:
		mistake = "--listen: wss:// needs a proxy in front of the server"
	case s.Players < 1 || s.Players > factory.MaxSeats:
		mistake = fmt.Sprintf("--players must be from 1 to %d, not %d", factory.MaxSeats, s.Players)
	case s.Bots < 0 || s.Bots >= s.Players:
		mistake = fmt.Sprintf("--bots must leave one of the %d seats free; raise --players", s.Players)
	case len(s.Password) > protocol.MaxSecretLength:
		mistake = fmt.Sprintf("--password may have %d bytes at most", protocol.MaxSecretLength)
	default:
		return address, cmp.Or(checkSeconds("--timeout", s.Timeout), checkSeconds("--last-call", s.LastCall),
			checkSeconds("--stand-in", s.StandIn))
	}
	return address, cli.UsageError(mistake)
}

func checkSeconds(flag string, seconds int) error {
	if seconds < 0 || seconds > protocol.MaxTimeLimit {
		mistake := fmt.Sprintf("%s must be from 0 to %d seconds, not %d", flag, protocol.MaxTimeLimit, seconds)
		return cli.UsageError(mistake)
	}
	return nil
}

func (s *Serve) config(loaded board.Course, log *slog.Logger) room.Config {
	config := room.Config{
		Course: loaded, Seed: room.SecretSeed(), Password: s.Password, Log: log,
		Terms: protocol.Terms{
			TimeLimit: s.Timeout, LastCall: s.LastCall, FillLate: s.FillLate, Scout: !s.NoScout,
			Weisenheimer: !s.NoWeisenheimer, StartsAt: s.Players,
		},
		Bots:         slices.Repeat([]autobot.Level{autobot.Level(s.Level)}, s.Bots),
		StandInAfter: time.Duration(s.StandIn) * time.Second,
		Chart:        chartOf(loaded),
	}
	if s.Seed != nil {
		config.Seed = *s.Seed
	}
	if s.State != "" {
		config.Save = func(saved room.Saved) {
			saved.Key = s.key
			if err := writeState(s.State, saved); err != nil {
				log.Error("the race was not saved", "reason", err)
			}
		}
	}
	return config
}

// chartOf surveys a course in the background, from when its chart is first wanted.
func chartOf(loaded board.Course) func() *autobot.Chart {
	survey := sync.OnceValue(func() *autobot.Study { return autobot.StartStudy(loaded) })
	return func() *autobot.Chart { return survey().Chart() }
}

func (s *Serve) seedAfter(last uint64) uint64 {
	if s.Seed != nil {
		return last + 1
	}
	return room.SecretSeed()
}

func (s *Serve) report(env *cli.Env, ended *room.Room) error {
	report := serveReport{ended.Ranking(), len(ended.Match().Rounds()), ended.Seed(), fmt.Sprint(ended.Seed())}
	var err error
	if s.JSON {
		err = cli.PrintJSON(env.Out, report)
	} else {
		fmt.Fprintf(env.Out, "Ranking after %d rounds: %s\n", report.Rounds, strings.Join(report.Ranking, ", "))
		err = printRanking(env, ended.Match(), report.Seed)
	}
	if err == nil && s.Record != "" {
		err = saveRecording(s.Record, ended.Match(), report.Seed)
	}
	return err
}
