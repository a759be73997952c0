package spirv_test

import (
	"fmt"
	"log"

	"github.com/spvreq/spvreq/spirv"
)

func ExampleRead() {
	binary := []byte{3, 2, 0x23, 7, 0, 3, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 19, 0, 2, 0, 1, 0, 0, 0}
	m, err := spirv.Read(binary)
	if err != nil {
		log.Fatal(err)
	}
	for inst := range m.All() {
		fmt.Println(m.Version(), inst.Op, inst.Result())
	}
	// Output: 1.3 OpTypeVoid 1
}
