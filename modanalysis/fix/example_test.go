package fix_test

import (
	"fmt"
	"log"

	"github.com/spvreq/spvreq/modanalysis/fix"
	"github.com/spvreq/spvreq/spirv/asm"
)

func ExampleModule() {
	m, err := asm.Assemble("m.spvasm", `OpCapability Shader
		OpCapability Linkage
		OpCapability Int8
		OpMemoryModel Logical GLSL450
		%double = OpTypeFloat 64`, asm.AssembleOptions{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := fix.Module(m, fix.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("added", result.Added, "and dropped", result.Dropped)
	// Output: added [Float64] and dropped [Int8]
}
