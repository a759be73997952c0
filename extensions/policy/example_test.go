package policy_test

import (
	"fmt"
	"log"

	"github.com/spvreq/spvreq/extensions/policy"
)

func ExampleLoad() {
	p, err := policy.Load("../../testdata/examples/policy.yaml")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Target(), p.NewestVersion())
	fmt.Println(p.RefusesExtension("SPV_KHR_float_controls2").Reason)
	// Output:
	// opencl3.0 1.4
	// ../../testdata/examples/policy.yaml:6 denies it
}
