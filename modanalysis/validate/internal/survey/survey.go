// Package survey answers the questions that the rules of memory, decorations
// and interfaces share: what a type holds, where a pointer comes from, and
// which entry points use a variable. Each table is built on first use.
package survey

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Variable is an OpVariable or OpUntypedVariableKHR.
type Variable struct {
	spirv.Inst
	Storage grammar.StorageClass
	// Data is the type held. It is empty for an untyped variable that names none.
	Data        *facts.Type
	Initializer spirv.ID
}

// VariableOf describes the variable that inst declares.
func VariableOf(c *check.Context, inst spirv.Inst) Variable {
	v := Variable{Inst: inst, Storage: grammar.StorageClass(inst.Operand(0))}
	if inst.Op == grammar.OpUntypedVariableKHR {
		v.Data, v.Initializer = c.Type(inst.ID(1)), inst.ID(2)
	} else {
		v.Data, v.Initializer = c.Elem(c.ResultType(inst)), inst.ID(1)
	}
	return v
}

// IsInputOrOutput reports whether a storage class passes values between stages.
func IsInputOrOutput(storage grammar.StorageClass) bool {
	return storage == grammar.StorageClassInput || storage == grammar.StorageClassOutput
}

// IsBlock reports whether t is decorated Block or BufferBlock.
func IsBlock(c *check.Context, t *facts.Type) bool {
	return t.Op == grammar.OpTypeStruct && (c.Decorated(t.ID, grammar.DecorationBlock) || c.Decorated(t.ID, grammar.DecorationBufferBlock))
}

// RequireWorkgroupBlock reports a Workgroup variable that is untyped and yet has no layout for its pointers to go by.
func RequireWorkgroupBlock(c *check.Context, v Variable) {
	if v.Op == grammar.OpUntypedVariableKHR && c.Has(grammar.CapabilityShader) && !c.Decorated(v.Data.ID, grammar.DecorationBlock) {
		c.Errorf(v.Inst, diag.DecorationMissing, "an untyped Workgroup variable in a shader must hold a struct decorated Block, and this one holds %v", v.Data)
	}
}

// Element returns the element type of an array, and any other type as it is.
func Element(c *check.Context, t *facts.Type) *facts.Type {
	if t.IsArray() {
		return c.Elem(t)
	}
	return t
}

// IsBuffer reports whether a storage class is memory that the application lays out and fills.
func IsBuffer(storage grammar.StorageClass) bool {
	return storage == grammar.StorageClassUniform || storage == grammar.StorageClassStorageBuffer ||
		storage == grammar.StorageClassPhysicalStorageBuffer || storage == grammar.StorageClassPushConstant
}

// VUID returns id under Vulkan and nothing elsewhere, for a rule that holds in every environment.
func VUID(c *check.Context, id string) string {
	if c.IsVulkan() {
		return id
	}
	return ""
}
