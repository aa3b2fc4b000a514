package ship

// Rules holds every number of the battle's rules. A recording carries the
// numbers that it was played with, so changing them breaks no recording.
type Rules struct {
	PhasesPerRound int `json:"phases_per_round"`
	RoundLimit     int `json:"round_limit"`
	StartPower     int `json:"start_power"`
	StartSpeed     int `json:"start_speed"`
	MaxSpeed       int `json:"max_speed"`
	MaxOOC         int `json:"max_ooc"`
	// ShortBelow is, for each System, the level under which its bots ask for power.
	ShortBelow [Systems]int `json:"short_below"`

	Stride     int `json:"stride"`      // squares walked in a phase, less OOC
	RunSquares int `json:"run_squares"` // squares gained by giving up the action

	OwnSkill           int `json:"own_skill"`
	OtherSkill         int `json:"other_skill"`
	MarkerPenalty      int `json:"marker_penalty"`
	LifeSupportPenalty int `json:"life_support_penalty"`
	JinkPenalty        int `json:"jink_penalty"`
	AimPenalty         int `json:"aim_penalty"`

	HelmPerSize   int `json:"helm_per_size"`
	HelmPerSpeed  int `json:"helm_per_speed"`
	Pump          int `json:"pump"`
	PumpPerPoint  int `json:"pump_per_point"`
	Transfer      int `json:"transfer"`
	HexesPerScan  int `json:"hexes_per_scan"` // hexes of range for each point of a scan's difficulty
	ECM           int `json:"ecm"`
	ProgramJump   int `json:"program_jump"`
	AimPerSpeed   int `json:"aim_per_speed"` // what the target's Speed adds to cannon checks and strike rolls
	Launch        int `json:"launch"`
	ClearMarker   int `json:"clear_marker"`
	Repair        int `json:"repair"`
	RepairSlagged int `json:"repair_slagged"`
	EngineerBonus int `json:"engineer_bonus"`
	Revive        int `json:"revive"`
	Douse         int `json:"douse"`

	SteadyBy      int `json:"steady_by"`
	JinkPhases    int `json:"jink_phases"`     // counting the phase of the jink
	JumpsOverSize int `json:"jumps_over_size"` // successes past Size that a jump needs
	MissileSpeed  int `json:"missile_speed"`
	MissilePhases int `json:"missile_phases"`

	DamagingDie   int `json:"damaging_die"` // from this die on, a hit damages the module and adds OOC
	BurningDie    int `json:"burning_die"`
	BreakingDie   int `json:"breaking_die"` // a bot that rolls this breaks
	FireOutDie    int `json:"fire_out_die"` // up to this die, a fire goes out
	FireSpreadDie int `json:"fire_spread_die"`
	FireBurnDie   int `json:"fire_burn_die"`
	HullPerSize   int `json:"hull_per_size"`
	HullMargin    int `json:"hull_margin"`
}

// StandardRules returns the numbers that new battles are played with.
func StandardRules() Rules {
	return Rules{
		PhasesPerRound: 6, RoundLimit: 30,
		StartPower: 1, StartSpeed: 1, MaxSpeed: 5, MaxOOC: 4,
		ShortBelow: [Systems]int{HelmPower: 1, Guns: 2, Shields: 2},

		Stride: 4, RunSquares: 4,

		OwnSkill: 3, OtherSkill: 1,
		MarkerPenalty: 3, LifeSupportPenalty: 1, JinkPenalty: 3, AimPenalty: 3,

		HelmPerSize: 2, HelmPerSpeed: 2,
		Pump: 8, PumpPerPoint: 3, Transfer: 8,
		HexesPerScan: 2, ECM: 8, ProgramJump: 8,
		AimPerSpeed: 2, Launch: 11,
		ClearMarker: 11, Repair: 11, RepairSlagged: 14, EngineerBonus: 1, Revive: 11, Douse: 8,

		SteadyBy: 2, JinkPhases: 2, JumpsOverSize: 1,
		MissileSpeed: 3, MissilePhases: 6,

		DamagingDie: 4, BurningDie: 6, BreakingDie: 6,
		FireOutDie: 2, FireSpreadDie: 5, FireBurnDie: 6,
		HullPerSize: 2, HullMargin: 2,
	}
}
