package modanalysis_test

import (
	"fmt"
	"log"

	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv/asm"
)

func ExampleAnalyze() {
	m, err := asm.Assemble("m.spvasm", `OpCapability Shader
		OpCapability Linkage
		OpCapability Int8
		OpMemoryModel Logical GLSL450
		%double = OpTypeFloat 64`, asm.AssembleOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, need := range modanalysis.Analyze(m, nil).Capabilities {
		if need.Missing() {
			fmt.Println(need.Name, "is missing, for", need.Reasons[0].Phrase)
		} else if need.Unused() {
			fmt.Println(need.Name, "is unused")
		}
	}
	// Output:
	// Float64 is missing, for a 64-bit float type
	// Int8 is unused
}
