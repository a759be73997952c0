package llvm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/emit"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/opencl"
	"github.com/spvreq/spvreq/llvm/internal/passes"
)

// A Pass is a rewrite of IR that Options.Passes can name.
type Pass struct {
	Name, Summary string
}

// lowerings are the passes that Compile runs before legalization.
func lowerings() []legalize.Pass {
	return append(slices.Clone(passes.Portable), emit.TargetIntrinsics, opencl.Pass)
}

func allPasses() []legalize.Pass { return slices.Concat(passes.Optional, lowerings(), legalize.Passes) }

// Passes lists the passes that Options.Passes can name.
func Passes() []Pass {
	var list []Pass
	for _, pass := range allPasses() {
		list = append(list, Pass{pass.Name, pass.Summary})
	}
	return list
}

func passesNamed(names []string) ([]legalize.Pass, error) {
	var named []legalize.Pass
	for _, name := range names {
		all := allPasses()
		at := slices.IndexFunc(all, func(pass legalize.Pass) bool { return pass.Name == name })
		if at < 0 {
			var known []string
			for _, pass := range all {
				known = append(known, pass.Name)
			}
			return nil, fmt.Errorf("unknown pass %q; the passes are %s", name, strings.Join(known, ", "))
		}
		named = append(named, all[at])
	}
	return named, nil
}

// runPasses stops after the first pass that reports a fault.
func runPasses(c *legalize.Context, list []legalize.Pass) {
	for _, pass := range list {
		if !c.Report.Failed() {
			pass.Run(c)
		}
	}
}
