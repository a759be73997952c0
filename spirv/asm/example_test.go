package asm_test

import (
	"log"
	"os"

	"github.com/spvreq/spvreq/spirv/asm"
)

func Example() {
	m, err := asm.Assemble("m.spvasm", "%t = OpTypeFloat 32  %c = OpConstant %t 0x1p-1", asm.AssembleOptions{})
	if err == nil {
		err = asm.Disassemble(os.Stdout, m, asm.DisassembleOptions{NoHeader: true, NoIndent: true})
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// %float = OpTypeFloat 32
	// %float_0_5 = OpConstant %float 0.5
}
