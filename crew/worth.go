package crew

// What the bots value. These numbers are taste, not rules: changing them changes
// how well a crew plays, and no recording. 100 is one point of power that
// somebody has asked for.
const (
	worthRequestedPower = 100
	worthSparePower     = 45
	worthSpareHelm      = 20
	costOfMarker        = 6  // on a failure, which leaves a marker for nothing
	costOfShortening    = 70 // taking power from a system that will then be short

	worthScan      = 40
	worthSpareScan = 12
	worthECM       = 200
	worthJump      = 260

	worthPerGun      = 55
	costOfShot       = 28
	worthMissile     = 115
	worthFreeMissile = 220
	harmOfMisfire    = 130
	goodLaunchOdds   = 75 // percent
	fairLaunchOdds   = 55

	worthSteadying  = 40 // for each point of OOC
	costOfManoeuvre = 22
	harmOfOOC       = 11  // for each point past the first, and each point of Size
	worthDodge      = 110 // for each hit avoided

	worthDousing = 130
	worthRevival = 260

	readyAtPost     = 25
	readySparePilot = 15
	readyUnderWay   = 45 // for any pilot, since there will be steering to do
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
