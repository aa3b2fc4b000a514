package crew

import (
	"github.com/allhands/allhands/game/ecs"
	"github.com/allhands/allhands/game/enum"
	"github.com/allhands/allhands/ship"
)

// Reason is why a bot has its job, as data. The Cause says which other fields count.
type Reason struct {
	Cause Cause `json:"cause,omitzero"`
	// Module is on the deck that the bot is aboard.
	Module ship.ModuleID `json:"module,omitzero"`
	System ship.System   `json:"system,omitzero"`
	Count  int           `json:"count,omitzero"`
	// Subject is a bot or a ship.
	Subject ecs.ID `json:"subject,omitzero"`
	// Covering is set when the job belongs to another role.
	Covering bool `json:"covering,omitzero"`
	// Authority is who gave the Order that shaped this job, if anyone did.
	Authority Authority `json:"by,omitzero"`
	Order     OrderKind `json:"order,omitzero"`
	// Trait counts from 1 to the bot's trait without which it would have chosen otherwise, or is 0.
	Trait int `json:"trait,omitzero"`
}

// Authority is who told a bot what to want.
type Authority int

// The authorities. A player's order outranks the doctrine's.
const (
	OwnJudgement Authority = iota
	ByDoctrine
	ByPlayer
)

var authorityNames = enum.From(OwnJudgement, "self", "doctrine", "player")

// String returns the authority's name in files.
func (a Authority) String() string { return authorityNames.Of(a) }

// MarshalText writes the name.
func (a Authority) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name.
func (a *Authority) UnmarshalText(text []byte) error { return authorityNames.Parse(text, a) }

// Cause is the kind of a Reason. Those from ReturnToPost on explain why a bot
// does not act, and those from NothingToDo on serve as the hindrances of jobs too.
type Cause int

// The causes, each with the fields of Reason that it fills.
const (
	NoCause Cause = iota

	UsedMarkers     // leaves Module, which has Count used markers, for a fresher one
	NoFresherModule // clears one of Count markers, as no better module is in reach
	ServeQueue      // makes or moves power for System, whose request has waited Count phases
	SparePower      // nobody has asked, so the power goes to System
	StockScans      // the ship has only Count Scans
	ScansFull       // scans on, to replace a Scan that an earlier bot may spend
	MissileNear     // a missile is Count hexes away
	Escape          // the jump needs Count more successes

	ClearShot   // Subject is in the weapon's arc, at range Count
	SternShot   // the same, and it shows its stern
	PassingShot // the target is not in the arc, but Subject is, at range Count
	GoodLaunch  // the odds of a launch are good, at range Count
	RoundsLow   // Module has only Count rounds left

	CloseRange    // the enemy is too far off; Count is the range wanted
	OpenRange     // the enemy is too near; Count is the range wanted
	BringToBear   // turns so that more weapons cover the enemy
	HoldRange     // slows so as not to overshoot; Count is the range wanted
	Flank         // makes for the stern of Subject
	GuardStern    // turns its stern away from Subject
	LeaveArc      // gets out from under the weapons of Subject
	TakeCover     // puts terrain between itself and Subject
	AvoidCrash    // would otherwise run into something
	GainSpeed     // Speed Count is harder to hit
	MakeForPlace  // flies to the place of an order or objective, Count hexes off
	StayWithShip  // keeps near Subject, which it escorts
	ScreenFriend  // gets between Subject and its attacker
	MakeRoom      // keeps out of a friend's way
	Evade         // the enemy, with Guns at Count, or its missile is about to strike
	RegainControl // OOC is at Count

	ModuleDamaged  // Module is out of use, and Count of its kind still work
	ModuleBurning  // Module is on fire
	ModuleBreached // Module is open to space
	BotBroken      // Subject is broken

	ShieldsLow // boards Subject, whose Shields are at Count
	Intruder   // fights Subject, who has boarded
	Defender   // a boarder fights Subject, one of Count who still hold the ship
	Wreck      // sabotages Module, one of Count of its kind that work
	Hurt       // goes home, being hurt
	GetOut     // goes home, as there is nothing more to gain or it is called back

	NearestEnemy  // targets Subject, at range Count
	GangUp        // targets Subject, as Count friends do
	DefendFriend  // targets whoever attacks Subject
	MissionTarget // targets Subject, for an objective

	ReturnToPost // walks back to its station, to be ready
	SentThere    // was sent to Module
	LineUp       // waits at Module, which will bear in Count phases

	NothingToDo   // no job is worth doing
	AwaitPower    // System must first reach Count
	PoorOdds      // the best job has a chance of only Count percent
	NotBearing    // the weapon does not cover the enemy
	NoLine        // terrain is in the way
	NoTarget      // no enemy is in the battle
	OutOfRange    // a missile or a boarder would not reach, at range Count
	ShieldsUp     // the enemy's Shields keep boarders out
	MissilesHeld  // launching is forbidden
	BayEmpty      // Module has no missile left
	FireHeld      // firing is forbidden
	SparingShip   // the target is wanted whole, or friends are aboard it
	PowerFull     // every system is full
	NothingToMove // no system has power to spare for a transfer
	OnCourse      // no manoeuvre would pay, at range Count
	StationBroken // Module is out of use
	StationTaken  // other bots hold every terminal
	NoWayHome     // a boarder's Teleporter is out of use, or too far off
	LeftToAnother // another bot has taken the job on
	AlreadyDone   // the job's object is gone: the fire out, the missile down
	// Causes counts the values above.
	Causes
)

var causeNames = enum.From(NoCause, "none",
	"used-markers", "no-fresher-module", "serve-queue", "spare-power", "stock-scans", "scans-full",
	"missile-near", "escape",
	"clear-shot", "stern-shot", "passing-shot", "good-launch", "rounds-low",
	"close-range", "open-range", "bring-to-bear", "hold-range", "flank", "guard-stern", "leave-arc", "take-cover",
	"avoid-crash", "gain-speed", "make-for-place", "stay-with-ship", "screen-friend", "make-room", "evade",
	"regain-control",
	"module-damaged", "module-burning", "module-breached", "bot-broken",
	"shields-low", "intruder", "defender", "wreck", "hurt", "get-out",
	"nearest-enemy", "gang-up", "defend-friend", "mission-target",
	"return-to-post", "sent-there", "line-up",
	"nothing-to-do", "await-power", "poor-odds", "not-bearing", "no-line", "no-target", "out-of-range", "shields-up",
	"missiles-held", "bay-empty", "fire-held", "sparing-ship", "power-full", "nothing-to-move", "on-course",
	"station-broken", "station-taken", "no-way-home", "left-to-another", "already-done",
)

// String returns the cause's name in files and text keys, such as "used-markers".
func (c Cause) String() string { return causeNames.Of(c) }

// MarshalText writes the name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the name.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Parse(text, c) }
