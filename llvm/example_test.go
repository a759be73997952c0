package llvm_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/llvm"
	"github.com/spvreq/spvreq/spirv/diag"
)

const halve = `target triple = "spirv64-unknown-unknown"
define spir_kernel void @halve(ptr addrspace(1) %p) {
  %old = load double, ptr addrspace(1) %p
  %new = fmul double %old, 0.5
  store double %new, ptr addrspace(1) %p
  ret void
}`

func ExampleCompile() {
	p, err := policy.New(policy.Options{Target: "opencl3.0"})
	if err != nil {
		log.Fatal(err)
	}
	m, err := llvm.Compile([]byte(halve), llvm.Options{Name: "halve.ll", Policy: p})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("SPIR-V %v, starting % x\n", m.Version(), m.Bytes()[:4])
	// Output: SPIR-V 1.0, starting 03 02 23 07
}

func ExampleCompile_rejected() {
	_, err := llvm.Compile([]byte("define void @f() {\n  ret i32 0\n}"), llvm.Options{Name: "f.ll", Triple: "spirv64"})
	if findings, ok := errors.AsType[diag.List](err); ok {
		fmt.Println(findings[0].Position, findings[0].Rule.ID)
	}
	// Output: f.ll:2:3 ir-invalid
}
