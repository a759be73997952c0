// Package extensions holds what each SPIR-V extension demands of its
// instructions beyond the grammar, in one file for each family. The rules run on
// the SPIR-V module, so the validator and the compiler share them.
package extensions

import "github.com/spvreq/spvreq/internal/check"

// AddRules adds the rules of every extension to t.
func AddRules(t *check.Table) {
	addBindlessImageRules(t)
}
