package validate_test

import (
	"fmt"
	"log"

	"github.com/spvreq/spvreq/modanalysis/validate"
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
	for _, finding := range validate.Module(m, nil, validate.Options{}) {
		fmt.Println(finding)
	}
	// Output: m.spvasm:5:13: error: a 64-bit float type needs the capability Float64 [missing-capability]
}
