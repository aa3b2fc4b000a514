package rules

// Limits on files. All lie far above real use, and going beyond one is an error. Package source limits the values.
const (
	// MaxFileSize is the largest rule file, in bytes.
	MaxFileSize = 16 << 20
	// maxConditions is how many conditions a file may have, groups included.
	maxConditions = 200_000
	// maxPathSize is the sum of the sizes of all different paths in a file.
	maxPathSize = 400_000
	// maxNesting is how deep conditions may nest, counting through named
	// conditions, and how many decorators one operator may have.
	maxNesting = 200
	// maxWork is how many values one run may look at in lists, texts and
	// paths. Conditions do not count: each is evaluated once a run at most,
	// however often its name is used.
	maxWork = 10_000_000
)
