package ai

import "github.com/allhands/allhands/ship"

// What the bots value. These numbers are taste, not rules: changing them changes
// how well a crew plays, and no recording. 100 is one point of power that
// somebody has asked for.
const (
	worthRequestedPower = 80
	worthSparePower     = 45
	worthSpareHelm      = 20
	costOfMarker        = 6  // on a failure, which leaves a marker for nothing
	costOfShortening    = 40 // taking power from a system that will then be short

	worthScan      = 50
	worthSpareScan = 12
	worthECM       = 220
	worthJump      = 260

	worthPerDamage = 18
	costOfShot     = 18  // for each point of Guns spent
	worthIonPoint  = 45  // for each point drained
	worthIonBreach = 150 // for bringing Shields low enough for boarders
	leastCharge    = 2   // the Guns that a gunner waits for
	worthOfAim     = 150 // percent of a plain shot's, when they are told to aim
	missileTrust   = 60  // the percentage of missiles that are expected to get through
	harmOfMisfire  = 130
	goodLaunchOdds = 88 // percent
	fairLaunchOdds = 55
	worthPerRound  = 45 // of a Point Defence

	worthSteadying  = 40 // for each point of OOC
	costOfManoeuvre = 28
	harmOfOOC       = 14 // for each point, and each point of Size

	worthDousing = 130
	worthSealing = 80
	worthRevival = 220
	worthAsNew   = 60

	worthBoarding  = 200
	worthWound     = 130 // for a boarder
	worthRepelling = 240
	worthGoingHome = 400

	readyAtPost     = 25
	readySparePilot = 30
	readyUnderWay   = 110 // for whoever mans the helm, since there will be steering to do
)

// worthOfModule is, for each kind, the worth of one that works when no other does, and when some do.
var worthOfModule = [ship.Kinds]struct{ last, spare int }{
	ship.Helm:         {400, 20},
	ship.Engine:       {320, 130},
	ship.Cannon:       {380, 130},
	ship.MissileBay:   {110, 50},
	ship.ScienceBay:   {140, 45},
	ship.Hyperdrive:   {15, 5},
	ship.LifeSupport:  {170, 25},
	ship.Lance:        {300, 160},
	ship.IonCannon:    {120, 60},
	ship.PointDefence: {70, 30},
	ship.Armour:       {70, 70},
	ship.Workshop:     {110, 20},
	ship.Teleporter:   {160, 20},
}

// How a pilot judges a course, for each phase of it.
const (
	caution         = 60 // the percentage at which the enemy's fire counts against its own
	rangeCaution    = 75 // the percentage of that which counts in choosing a range
	closest         = 3  // the least range that it wants
	usualPenalty    = 1  // what markers and OOC are expected to add to a shot
	phasesPerLaunch = 12
	shortLull       = 6  // phases without a shot, after which its caution begins to fade
	hideAndSeek     = 8  // after which it comes round whatever hides the enemy
	longestLull     = 14 // and after which it has none
	costPerHexOff   = 6  // from the range that it wants
	costPerTurnOff  = 12 // between the bow and where the ship should go
	orderedRange    = 3  // times as much, for a range that is ordered
	worthPerSpeed   = 6
	costPerCrash    = 150 // for each point of Speed
	costOfCrowding  = 25  // of being next to a friend, or behind one
	pullOfOrder     = 45  // for each hex from the place that the ship should be at
	pullOfMission   = 22
	pullOfFriend    = 7
	pullOfTerrain   = 3 // which keeps the fight near cover
)

// How a crew picks its target.
const (
	costOfTargetHex    = 3
	hullPerTargetPoint = 4
	worthSameTarget    = 14
	worthGangingUp     = 9
	worthDefending     = 16
	worthMissionTarget = 30
)

// When a crew gives up the fight, by the percentage of RiskFrom that a hull has taken.
const (
	worn     = 70
	nearRisk = 80
	// A crew flee only once they are past the point of risk.
	beaten = 105
	// The enemy is much less hurt if its percentage is lower by this much.
	muchLessHurt = 50
)

// Percentages by which a job's score is scaled.
const (
	// keepGoing favours the place that a bot is walking to, even when there is news.
	keepGoing = 170
	// keepPlace favours the place where it stands.
	keepPlace = 104
	// sharedModule counts against a module in which another bot will leave markers.
	sharedModule = 80
	// doubledUp counts against a job that another bot has taken on already.
	doubledUp = 45
	// unpowered counts against a job that must wait for power.
	unpowered = 60
)

// What is left of a job's worth, in percent, after each phase of walking. Routine
// work can be had nearer by; the gain from mending something lasts.
var (
	routinePatience = [...]int{100, 68, 46, 31, 21, 14, 10, 7}
	lastingPatience = [...]int{100, 80, 64, 51, 41, 33, 26, 21}
)
