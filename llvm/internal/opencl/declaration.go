package opencl

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/mangle"
)

// A lowering builds the code for one call and returns its value.
type lowering func(*call) *ir.Value

// A builtin is one row of the library's table. The zero value means that the name is not in it.
type builtin struct {
	// signatures lists the overloads, in the notation of signature.go.
	signatures string
	lower      lowering
}

// A declaration is one overload of a builtin, as a module declares it.
type declaration struct {
	builtin
	name     string
	function *ir.Function
	// params are the parameter types in the mangled name.
	params []*mangle.Type
	// fault says why no call of the declaration can be lowered.
	fault string
	// fromC marks a function of the C library, which is still an import wherever it is not called as declared.
	fromC bool
	// callees remembers the functions that its calls were lowered to.
	callees atomic.Pointer[[]callee]
}

// The library's table is a switch on the name for each of its chapters, so it costs nothing at start-up.
var (
	mangledChapters = [...]func(*declaration) builtin{
		workItemBuiltin, imageBuiltin, relationalBuiltin, mathBuiltin, integerBuiltin, conversionBuiltin, vectorDataBuiltin,
		barrierBuiltin, asyncCopyBuiltin, atomicBuiltin, groupBuiltin, intelSubgroupBuiltin, bitBuiltin, dotBuiltin,
		eventBuiltin, motionEstimationBuiltin, vendorBuiltin,
	}
	// Clang emits calls of these itself, under plain names.
	plainChapters = [...]func(*declaration) builtin{runtimeBuiltin, pipeBuiltin, enqueueBuiltin}
)

// lookUp returns nil unless g declares a builtin.
func lookUp(g *ir.Global) *declaration {
	if g.Function == nil || !g.Function.IsDeclaration() {
		return nil
	}
	name, mangled := mangle.Base(g.Name)
	switch {
	case strings.HasPrefix(name, "__spirv_"), ir.IsReserved(name):
		return nil
	case !mangled && !strings.HasPrefix(name, "__") && name != "printf":
		return lookUpC(g.Function)
	}
	d := &declaration{name: name, function: g.Function}
	chapters := mangledChapters[:]
	if !mangled || name == "printf" {
		d.name, _, _ = strings.Cut(name, ".")
		chapters = plainChapters[:]
	} else if signature, _ := mangle.Parse(g.Name); signature.Result != nil || slices.ContainsFunc(signature.Params, isUserType) {
		// The program's own overload or template, which another module defines.
		return nil
	} else {
		d.params = signature.Params
	}
	for _, chapter := range chapters {
		if d.builtin = chapter(d); d.lower != nil {
			return d
		}
	}
	return nil
}

func isUserType(t *mangle.Type) bool {
	name := t.Scalar().Name
	return name != "" && !strings.HasPrefix(name, "ocl_") && !strings.HasPrefix(name, "memory_") && name != "ndrange_t"
}

// check records a fault if the declaration is none of the builtin's overloads.
func (d *declaration) check() {
	signature := d.function.ValueType
	if !matches(d.signatures, signature) {
		d.fault = fmt.Sprintf("the OpenCL C builtin %s has no overload of type %v", d.name, signature)
	}
}

// scalarOf returns the type of the numbers in parameter i, or behind it.
func (d *declaration) scalarOf(i int) mangle.Kind {
	if i < len(d.params) {
		return d.params[i].Scalar().Kind
	}
	d.fault = fmt.Sprintf("the mangled name of the OpenCL C builtin %s does not give the type of parameter %d", d.name, i+1)
	return mangle.Other
}

func (d *declaration) signed(i int) bool { return d.scalarOf(i) != mangle.Unsigned }

func (d *declaration) isFloat(i int) bool {
	kind := d.scalarOf(i)
	return kind == mangle.Float || kind == mangle.BFloat
}

// byType chooses by the type of parameter i.
func byType[T any](d *declaration, i int, signed, unsigned, float T) T {
	switch {
	case d.isFloat(i):
		return float
	case d.signed(i):
		return signed
	}
	return unsigned
}

// refused is the row of a name that belongs to the library and has no form in SPIR-V.
func refused(reason string) builtin {
	return builtin{anySignature, func(c *call) *ir.Value { return c.fail("cannot be compiled: %s", reason) }}
}

// cutLanes splits a vector length from the end of a name. It is 1 for a name with none.
func cutLanes(name string) (string, int) {
	for _, suffix := range [...]struct {
		text  string
		lanes int
	}{{"16", 16}, {"2", 2}, {"3", 3}, {"4", 4}, {"8", 8}} {
		if rest, found := strings.CutSuffix(name, suffix.text); found {
			return rest, suffix.lanes
		}
	}
	return name, 1
}
