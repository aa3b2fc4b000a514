package crew

import "github.com/allhands/allhands/ship"

// Reason is why a bot has its job, as data. The Cause says which other fields count.
type Reason struct {
	Cause  Cause
	Module ship.ModuleID
	System ship.System
	Count  int
	// Covering is set when the job belongs to another role.
	Covering bool
	// Authority is who gave the Order that shaped this job, if anyone did.
	Authority Authority
	Order     OrderKind
}

// Authority is who told a bot what to want.
type Authority int

// The authorities. A player's order outranks the doctrine's.
const (
	OwnJudgement Authority = iota
	ByDoctrine
	ByPlayer
)

// Cause is the kind of a Reason. Those from NothingToDo on explain why a bot
// does not act, and serve as the hindrances of options too.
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
	ClearShot       // the enemy is in the cannon's arc, at range Count
	GoodLaunch      // the odds of a launch are good, at range Count
	CloseRange      // the enemy is too far off; Count is the range wanted
	OpenRange       // the enemy is too near; Count is the range wanted
	BringToBear     // turns so that more cannons cover the enemy
	HoldRange       // slows so as not to overshoot; Count is the range wanted
	Evade           // the enemy, with Guns at Count, or its missile is about to strike
	RegainControl   // OOC is at Count
	ModuleDamaged   // Module is out of use, and Count of its kind still work
	ModuleBurning   // Module is on fire
	BotBroken       // the bot with index Count is broken
	ReturnToPost    // walks back to its station, to be ready
	SentThere       // was sent to Module

	NothingToDo   // no job is worth doing
	AwaitPower    // System must first reach Count
	PoorOdds      // the best job has a chance of only Count percent
	NotBearing    // the cannon does not cover the enemy
	OutOfRange    // a missile would not reach, at range Count
	MissilesHeld  // launching is forbidden
	PowerFull     // every system is full
	NothingToMove // no system has power to spare for a transfer
	OnCourse      // no manoeuvre would pay, at range Count
	StationBroken // Module is out of use
	StationTaken  // other bots hold every terminal
	LeftToAnother // another bot has taken the job on
	AlreadyDone   // the job's object is gone: the fire out, the missile down
	// Causes counts the values above.
	Causes
)

var causeNames = [Causes]string{
	"none",
	"used-markers", "no-fresher-module", "serve-queue", "spare-power", "stock-scans", "scans-full",
	"missile-near", "escape", "clear-shot", "good-launch", "close-range", "open-range",
	"bring-to-bear", "hold-range", "evade", "regain-control", "module-damaged",
	"module-burning", "bot-broken", "return-to-post", "sent-there",
	"nothing-to-do", "await-power", "poor-odds", "not-bearing", "out-of-range",
	"missiles-held", "power-full", "nothing-to-move", "on-course",
	"station-broken", "station-taken", "left-to-another", "already-done",
}

// String returns the cause's name in files and text keys, such as "used-markers".
func (c Cause) String() string { return causeNames[c] }
