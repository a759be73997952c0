package foundation

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// MaxTypeDepth limits the nesting of structs and arrays together, so that rules may recurse into a type.
const MaxTypeDepth = 2048

const (
	minColumns = 2
	maxColumns = 4
)

// checkType checks a declaration whose operands are of the right kinds, or undefined and already reported.
func checkType(c *check.Context, inst spirv.Inst) {
	t := c.Type(inst.Result())
	switch inst.Op {
	case grammar.OpTypeInt, grammar.OpTypeFloat:
		if t.Width == 0 || t.Scalar == facts.Float && !slices.Contains([]uint32{4, 6, 8, 16, 32, 64}, t.Width) {
			c.Errorf(inst, diag.TypeDeclaration, "%v cannot have a width of %d bits", inst.Op, t.Width)
		}
	case grammar.OpTypeVector, grammar.OpTypeVectorIdEXT, grammar.OpTypeMatrix, grammar.OpTypeCooperativeMatrixKHR, grammar.OpTypeCooperativeMatrixNV:
		checkComponents(c, inst)
	case grammar.OpTypeArray:
		checkParts(c, inst, "an array's element", inst.Operands()[:1])
		checkArrayLength(c, inst)
	case grammar.OpTypeRuntimeArray, grammar.OpTypeNodePayloadArrayAMDX:
		checkParts(c, inst, "an array's element", inst.Operands())
	case grammar.OpTypeStruct, grammar.OpTypeStructContinuedINTEL:
		checkParts(c, inst, "a struct's member", inst.Operands())
	case grammar.OpTypeFunction:
		checkParts(c, inst, "a parameter", inst.From(1))
		if c.Elem(t).Op == grammar.OpTypeFunction {
			c.Errorf(inst, diag.TypeDeclaration, "a function cannot return %v", c.Elem(t))
		}
	case grammar.OpTypeForwardPointer:
		checkForwardPointer(c, inst)
	}
	if t.Depth == MaxTypeDepth+1 {
		c.Errorf(inst, diag.InputLimit, "structs and arrays nest deeper than the limit of %d", MaxTypeDepth)
	}
}

func checkComponents(c *check.Context, inst spirv.Inst) {
	part, count := c.Type(inst.ID(0)), inst.Operand(1)
	switch {
	case part.Op == grammar.OpNop:
	case inst.Op == grammar.OpTypeMatrix:
		if part.Op != grammar.OpTypeVector || part.Scalar != facts.Float {
			c.Errorf(inst, diag.TypeDeclaration, "a matrix's column must be a vector of floats, not %v", part)
		} else if count < minColumns || count > maxColumns {
			c.Errorf(inst, diag.TypeDeclaration, "a matrix has 2, 3 or 4 columns, not %d", count)
		}
	case inst.Op == grammar.OpTypeCooperativeMatrixKHR || inst.Op == grammar.OpTypeCooperativeMatrixNV:
		if !part.IsScalar(facts.Int | facts.Float) {
			c.Errorf(inst, diag.TypeDeclaration, "a cooperative matrix's component must be an integer or float, not %v", part)
		}
	case !part.IsScalar(facts.Bool|facts.Int|facts.Float) && !part.IsPointer():
		c.Errorf(inst, diag.TypeDeclaration, "a vector's component must be a scalar, not %v", part)
	case inst.Op == grammar.OpTypeVector && count == 0:
		c.Errorf(inst, diag.TypeDeclaration, "a vector cannot have 0 components")
	}
}

func checkParts(c *check.Context, inst spirv.Inst, what string, parts []uint32) {
	for _, id := range parts {
		if part := c.Type(spirv.ID(id)); part.Op == grammar.OpTypeVoid || part.Op == grammar.OpTypeFunction {
			c.Errorf(inst, diag.TypeDeclaration, "%s cannot be %v", what, part)
		}
	}
}

func checkArrayLength(c *check.Context, inst spirv.Inst) {
	id := inst.ID(1)
	t := c.TypeOf(id)
	switch {
	case t.Op == grammar.OpNop:
	case !facts.IsConstant(c.DefOp(id)):
		c.Errorf(inst, diag.TypeDeclaration, "an array's length must be a constant, but %v comes from %v", id, c.DefOp(id))
	case t.Op != grammar.OpTypeInt:
		c.Errorf(inst, diag.TypeDeclaration, "an array's length must be an integer, not %v", t)
	case t.Width <= 64:
		length, known := c.Uint(id)
		if negative := t.Signed && length>>(t.Width-1) != 0; known && (length == 0 || negative) {
			c.Errorf(inst, diag.TypeDeclaration, "an array's length must be at least 1, but %v is %d", id, int64(length<<(64-t.Width))>>(64-t.Width))
		}
	}
}

func checkForwardPointer(c *check.Context, inst spirv.Inst) {
	id, storage := inst.ID(0), grammar.StorageClass(inst.Operand(1))
	switch pointer := c.Type(id); {
	case c.DefIndex(id) == spirv.NoIndex:
	case pointer.Op != grammar.OpTypePointer:
		c.Errorf(inst, diag.TypeDeclaration, "OpTypeForwardPointer must announce an OpTypePointer, but %v comes from %v", id, c.DefOp(id))
	case pointer.Index < inst.Index:
		c.Errorf(inst, diag.TypeDeclaration, "OpTypeForwardPointer must come before the declaration of %v", id)
	case pointer.Storage != storage:
		c.Errorf(inst, diag.TypeDeclaration, "%v is announced in storage class %v but declared in %v", id, storage, pointer.Storage)
	case c.Elem(pointer).Op != grammar.OpTypeStruct && c.Elem(pointer).Op != grammar.OpNop:
		c.Errorf(inst, diag.TypeDeclaration, "a forward pointer must point to a struct, not %v", c.Elem(pointer))
	}
}

// checkUniqueTypes sorts the declarations, which brings equal ones together without a map.
func checkUniqueTypes(c *check.Context) {
	var buffer [64]spirv.Index
	unique := buffer[:0]
	for i := range c.Types() {
		if t := &c.Types()[i]; !t.IsArray() && !t.IsPointer() && t.Op != grammar.OpTypeStruct && t.Op != grammar.OpTypeNodePayloadArrayAMDX {
			unique = append(unique, t.Index)
		}
	}
	order := func(a, b spirv.Index) int {
		if c.Op(a) != c.Op(b) {
			return cmp.Compare(c.Op(a), c.Op(b))
		}
		return slices.Compare(c.Inst(a).Operands(), c.Inst(b).Operands())
	}
	slices.SortFunc(unique, func(a, b spirv.Index) int { return cmp.Or(order(a, b), cmp.Compare(a, b)) })
	for i := 1; i < len(unique); i++ {
		if order(unique[i-1], unique[i]) != 0 {
			continue
		}
		if first, second := c.Inst(unique[i-1]), c.Inst(unique[i]); first.Result() != second.Result() && !bool(*check.Shared(c, findDuplicatesAllowed)) {
			c.Errorf(second, diag.DuplicateType, "%v declares the same type as %v", second.Result(), first.Result())
		}
	}
}

type duplicatesAllowed bool

// findDuplicatesAllowed looks for the pseudo-extension by which some front ends opt out of the rule.
func findDuplicatesAllowed(c *check.Context) *duplicatesAllowed {
	var allowed duplicatesAllowed
	for inst := range c.Range(0, c.FirstFunction()) {
		if inst.Op == grammar.OpExtension {
			name, _ := inst.Text(0)
			allowed = allowed || name == "SPV_VALIDATOR_ignore_type_decl_unique"
		}
	}
	return &allowed
}
