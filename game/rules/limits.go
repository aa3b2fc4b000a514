package rules

// Limits on a rule file. All lie far above real use, and going beyond one is an error.
const (
	// MaxFileSize is the largest rule file, in bytes.
	MaxFileSize = 16 << 20
	// MaxNesting is how deep conditions may nest, counting through named
	// conditions, and how many decorators one operator may have.
	MaxNesting = 200
	// MaxWork is how many values one run may look at in lists, texts and
	// paths. Conditions do not count: each is evaluated once a run at most,
	// however often its name is used.
	MaxWork = 10_000_000
)
