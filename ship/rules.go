package ship

import "github.com/allhands/allhands/ship/space"

// Rules holds every number of the battle's rules; docs/rule-sets.md says what each does. A number at 0
// leaves its mechanic out. A recording carries the numbers that it was played with.
type Rules struct {
	Name string `json:"name"`
	// Terrain is where a battle is fought if nobody says.
	Terrain space.Region `json:"terrain"`

	PhasesPerRound int `json:"phases_per_round" least:"1" most:"12"`
	RoundLimit     int `json:"round_limit" least:"1"`
	StartPower     int `json:"start_power"`
	PowerLoss      int `json:"power_loss" most:"7"` // from each system, at the end of a round
	// ShortBelow is, for each System, the level under which its bots ask for power.
	ShortBelow [Systems]int `json:"short_below"`

	Stride     int `json:"stride" most:"6"`                // squares walked in a phase, less OOC
	RunSquares int `json:"run_squares" least:"1" most:"6"` // squares gained by giving up the action

	OwnSkill           int `json:"own_skill"`
	OtherSkill         int `json:"other_skill"`
	MarkerPenalty      int `json:"marker_penalty"`
	LifeSupportPenalty int `json:"life_support_penalty"`
	FirePenalty        int `json:"fire_penalty"`  // for work in a burning module
	MeleePenalty       int `json:"melee_penalty"` // for work with an enemy in the module

	StartSpeed    int `json:"start_speed" most:"8"`
	MaxSpeed      int `json:"max_speed" most:"8"`
	SpeedLoss     int `json:"speed_loss"` // at the end of a round, down to CruisingSpeed
	CruisingSpeed int `json:"cruising_speed"`
	Manoeuvre     int `json:"manoeuvre"`
	HelmPerSize   int `json:"helm_per_size"`
	HelmPerSpeed  int `json:"helm_per_speed"`
	HelmPerArmour int `json:"helm_per_armour"`
	EasyBelow     int `json:"easy_below"` // under this Speed, steering that succeeds costs no control
	MaxOOC        int `json:"max_ooc" least:"1"`
	MaxSlip       int `json:"max_slip"` // the most OOC that a failed manoeuvre's margin adds
	SteadyBy      int `json:"steady_by"`
	JinkPenalty   int `json:"jink_penalty"`
	JinkPhases    int `json:"jink_phases"` // counting the phase of the jink

	Pump          int `json:"pump"`
	PumpPerPoint  int `json:"pump_per_point"`
	Transfer      int `json:"transfer"`
	Scan          int `json:"scan"`
	HexesPerScan  int `json:"hexes_per_scan" least:"1"` // hexes of range for each point of a scan's difficulty
	ECM           int `json:"ecm"`
	HexesPerECM   int `json:"hexes_per_ecm" least:"1"`
	ProgramJump   int `json:"program_jump"`
	JumpsOverSize int `json:"jumps_over_size"` // successes past Size that a jump needs

	Cannon         int `json:"cannon"`
	HexesPerCannon int `json:"hexes_per_cannon" least:"1"` // hexes of range for each point of a shot's difficulty
	AimPerSpeed    int `json:"aim_per_speed"`              // what the target's Speed adds to shots and strike rolls
	AimPenalty     int `json:"aim_penalty"`
	Pinpoint       int `json:"pinpoint" most:"1"` // 1 if an aimed shot's best die meets the module aimed at
	ScreenPenalty  int `json:"screen_penalty"`    // for a shot past another ship
	NebulaPenalty  int `json:"nebula_penalty"`
	NebulaDrain    int `json:"nebula_drain" most:"7"`
	SternGap       int `json:"stern_gap"`     // points of Shields that do not cover the stern
	SternDamage    int `json:"stern_damage"`  // more from each die that meets a module
	ParkedDamage   int `json:"parked_damage"` // likewise, at Speed 0
	LockDamage     int `json:"lock_damage"`   // likewise, for a Scan that the hit spends
	LockFrom       int `json:"lock_from"`     // the Scans that a ship must have for that

	Lance         int `json:"lance"`
	HexesPerLance int `json:"hexes_per_lance" least:"1"`
	LanceCost     int `json:"lance_cost" least:"1" most:"7"`
	LanceDamage   int `json:"lance_damage"` // more from each die that meets a module
	Ion           int `json:"ion"`
	IonDrain      int `json:"ion_drain" most:"21"`
	IonMarkers    int `json:"ion_markers"`

	Launch        int `json:"launch"`
	MissileStock  int `json:"missile_stock"` // in each bay; without it they never run out
	MissileSpeed  int `json:"missile_speed"`
	MissilePhases int `json:"missile_phases" least:"1"`
	MissileArming int `json:"missile_arming"` // phases that it flies before it can strike
	WarheadDamage int `json:"warhead_damage"` // more from each of its dice
	FlakRange     int `json:"flak_range"`
	FlakDie       int `json:"flak_die"` // from this die on, Point Defence shoots a missile down
	FlakRounds    int `json:"flak_rounds"`
	Reload        int `json:"reload"`
	ArmourDice    int `json:"armour_dice"`
	CrashDice     int `json:"crash_dice" most:"4"` // for each point of Speed

	ClearMarker   int `json:"clear_marker"`
	Repair        int `json:"repair"`
	RepairSlagged int `json:"repair_slagged"`
	EngineerBonus int `json:"engineer_bonus"`
	WorkshopBonus int `json:"workshop_bonus"`
	Revive        int `json:"revive"`
	Rebuild       int `json:"rebuild"`
	Douse         int `json:"douse"`
	Seal          int `json:"seal"`

	Teleport        int `json:"teleport"`
	TeleportRange   int `json:"teleport_range"`
	TeleportShields int `json:"teleport_shields"` // the most Shields that boarders get through
	MostBoarders    int `json:"most_boarders"`    // on one deck at a time
	Fight           int `json:"fight"`
	Sabotage        int `json:"sabotage"`
	BreakingWounds  int `json:"breaking_wounds"`

	DamagingDie   int `json:"damaging_die"` // from this die on, a hit damages the module and adds OOC
	BurningDie    int `json:"burning_die"`
	BreachingDie  int `json:"breaching_die"` // of a warhead, or on a module that is already damaged
	BreakingDie   int `json:"breaking_die"`  // a bot that rolls this breaks
	BreaksToLose  int `json:"breaks_to_lose"`
	FireOutDie    int `json:"fire_out_die"` // up to this die, a fire goes out
	FireSpreadDie int `json:"fire_spread_die"`
	FireBurnDie   int `json:"fire_burn_die"`
	FireDamage    int `json:"fire_damage"`
	LeakDie       int `json:"leak_die"`
	LeakDamage    int `json:"leak_damage"`
	HullPerSize   int `json:"hull_per_size"`
	HullMargin    int `json:"hull_margin"`
}

// Reaches reports whether a count or a die reaches one of the rules' numbers. Nothing reaches an absent one.
func Reaches(n, from int) bool { return from > 0 && n >= from }

// RangePenalty returns the difficulty of a weapon's shot over some hexes, before the target has its say.
func (r *Rules) RangePenalty(weapon Kind, hexes int) int {
	switch weapon {
	case Lance:
		return r.Lance + hexes/r.HexesPerLance
	case IonCannon:
		return r.Ion + hexes
	}
	return r.Cannon + hexes/r.HexesPerCannon
}

// ShotCost returns the Guns that a weapon spends on a shot, in a ship of some Size.
func (r *Rules) ShotCost(weapon Kind, size int) int {
	if weapon == Lance {
		return min(r.LanceCost, size)
	}
	return 1
}

// Slip returns the OOC that a failed manoeuvre adds for its margin, beside the point that any hard one costs.
func (r *Rules) Slip(margin int) int {
	if Reaches(margin, r.MaxSlip) {
		return r.MaxSlip
	}
	return margin
}

// Armed reports whether a missile has flown long enough to strike.
func (r *Rules) Armed(m *space.Missile) bool { return r.MissilePhases-m.Fuel > r.MissileArming }

// Magazine returns the rounds that a module of some kind holds when it is full.
func (r *Rules) Magazine(kind Kind) int {
	switch kind {
	case PointDefence:
		return r.FlakRounds
	case MissileBay:
		return r.MissileStock
	}
	return 0
}

// Slowed returns what the end of a round leaves of a Speed.
func (r *Rules) Slowed(speed int) int { return max(speed-r.SpeedLoss, min(speed, r.CruisingSpeed)) }
