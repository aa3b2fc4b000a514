package rules

// Limits on a rule file. All lie far above real use, and going beyond one is an error.
const (
	// maxFileSize is the largest rule file, in bytes.
	maxFileSize = 16 << 20
	// maxNesting is how deep conditions may nest, counting through named
	// conditions, and how many decorators one operator may have.
	maxNesting = 200
	// maxWork is how many values one run may look at in lists, texts and
	// paths. Conditions do not count: each is evaluated once a run at most,
	// however often its name is used.
	maxWork = 10_000_000
)
