package memory

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The loads and stores of cooperative matrices and vectors.

func addCooperativeRules(t *check.Table) {
	t.On(checkMatrixAccess, grammar.OpCooperativeMatrixLoadKHR, grammar.OpCooperativeMatrixStoreKHR)
	t.On(checkMatrixAccessNV, grammar.OpCooperativeMatrixLoadNV, grammar.OpCooperativeMatrixStoreNV)
	t.On(checkTensorAccess, grammar.OpCooperativeMatrixLoadTensorNV, grammar.OpCooperativeMatrixStoreTensorNV)
	t.On(checkVectorAccess, grammar.OpCooperativeVectorLoadNV, grammar.OpCooperativeVectorStoreNV, grammar.OpCooperativeVectorReduceSumAccumulateNV)
	t.On(checkWeights, grammar.OpCooperativeVectorMatrixMulNV, grammar.OpCooperativeVectorMatrixMulAddNV)
	t.On(checkOuterProduct, grammar.OpCooperativeVectorOuterProductAccumulateNV)
}

// cooperativeValue returns the type that is loaded, or else stored from operand object. If that is not a want, it reports it and returns nil.
func cooperativeValue(c *check.Context, inst spirv.Inst, object int, want grammar.Op) *facts.Type {
	t := c.ResultType(inst)
	if t.ID == 0 {
		t = c.TypeOf(inst.ID(object))
	}
	if t.Op != want {
		c.Errorf(inst, diag.CooperativeAccess, "%v moves an %v, not %v", inst.Op, want, t)
		return nil
	}
	return t
}

// cooperativePointer checks operand 0, and returns the type that it points to. That is empty if unknown.
func cooperativePointer(c *check.Context, inst spirv.Inst) *facts.Type {
	pointer := accessedPointer(c, inst, inst.ID(0))
	isKHR := inst.Op == grammar.OpCooperativeMatrixLoadKHR || inst.Op == grammar.OpCooperativeMatrixStoreKHR
	if pointer == nil {
		return c.Type(0)
	}
	if !isKHR || c.IsVulkan() {
		if d := storageAmong(c, inst, pointer, grammar.StorageClassWorkgroup, grammar.StorageClassStorageBuffer, grammar.StorageClassPhysicalStorageBuffer); d != nil && isKHR {
			d.Cite("VUID-StandaloneSpirv-Pointer-08973")
		}
	}
	return c.Elem(pointer)
}

func checkNumbers(c *check.Context, inst spirv.Inst, t *facts.Type) {
	if t.ID != 0 && !t.IsScalarOrVector(facts.Int|facts.Float) {
		c.Errorf(inst, diag.CooperativeAccess, "the memory must be made of numeric scalars or vectors, not of %v", t)
	}
}

// afterObject returns the operand that follows the pointer and, in a store, the object.
func afterObject(inst spirv.Inst) int {
	if inst.Type() == 0 {
		return 2
	}
	return 1
}

func checkMatrixAccessNV(c *check.Context, inst spirv.Inst) {
	cooperativeValue(c, inst, 1, grammar.OpTypeCooperativeMatrixNV)
	checkNumbers(c, inst, cooperativePointer(c, inst))
	integerOperand(c, inst, diag.CooperativeAccess, "stride", inst.ID(afterObject(inst)))
	if major := inst.ID(afterObject(inst) + 1); c.TypeOf(major).Op != grammar.OpTypeBool || !facts.IsConstant(c.DefOp(major)) {
		c.Errorf(inst, diag.CooperativeAccess, "the column-major operand %v must be a Boolean constant", major)
	}
}

func checkMatrixAccess(c *check.Context, inst spirv.Inst) {
	matrix := cooperativeValue(c, inst, 1, grammar.OpTypeCooperativeMatrixKHR)
	checkNumbers(c, inst, cooperativePointer(c, inst))
	layoutID, stride := inst.ID(afterObject(inst)), inst.ID(afterObject(inst)+1)
	if !integerConstant(c, inst, diag.CooperativeAccess, "layout", layoutID, 32) ||
		stride != 0 && !integerOperand(c, inst, diag.CooperativeAccess, "stride", stride) {
		return
	}
	value, known := c.Uint(layoutID)
	switch layout := grammar.CooperativeMatrixLayout(value); {
	case !known || grammar.KindCooperativeMatrixLayout.Enumerant(uint32(layout)) == nil:
	case stride == 0:
		c.Errorf(inst, diag.CooperativeAccess, "the layout %v needs a stride", layout)
	case layout == grammar.CooperativeMatrixLayoutRowBlockedInterleavedARM || layout == grammar.CooperativeMatrixLayoutColumnBlockedInterleavedARM:
		if integerConstant(c, inst, diag.CooperativeAccess, "stride", stride) && matrix != nil {
			checkInterleaving(c, inst, matrix, layout, stride)
		}
	}
}

// checkInterleaving checks that a matrix divides into the blocks of SPV_ARM_cooperative_matrix_layouts.
func checkInterleaving(c *check.Context, inst spirv.Inst, matrix *facts.Type, layout grammar.CooperativeMatrixLayout, strideID spirv.ID) {
	const blockRows, blockRowBits = 4, 128
	stride, known := c.Uint(strideID)
	if !known {
		stride = 1
	} else if stride != 1 && stride != 2 && stride != 4 {
		c.Errorf(inst, diag.CooperativeAccess, "the stride of the layout %v must be 1, 2 or 4, and it is %d", layout, stride)
		return
	}
	rowUnit, columnUnit := uint64(blockRows), uint64(max(1, blockRowBits/max(1, matrix.Width)))
	if layout == grammar.CooperativeMatrixLayoutRowBlockedInterleavedARM {
		columnUnit *= stride
	} else {
		rowUnit *= stride
	}
	declaration := c.Inst(matrix.Index)
	if rows, _ := c.Uint(declaration.ID(2)); rows%rowUnit != 0 {
		c.Errorf(inst, diag.CooperativeAccess, "the layout %v needs a multiple of %d rows here, and the matrix has %d", layout, rowUnit, rows)
	}
	if columns, _ := c.Uint(declaration.ID(3)); columns%columnUnit != 0 {
		c.Errorf(inst, diag.CooperativeAccess, "the layout %v needs a multiple of %d columns here, and the matrix has %d", layout, columnUnit, columns)
	}
}

func checkTensorAccess(c *check.Context, inst spirv.Inst) {
	matrix := cooperativeValue(c, inst, 1, grammar.OpTypeCooperativeMatrixKHR)
	cooperativePointer(c, inst)
	if object := c.TypeOf(inst.ID(1)); matrix != nil && object != matrix {
		c.Errorf(inst, diag.CooperativeAccess, "the object is %v, and the result is %v", object, matrix)
	}
	layout := c.TypeOf(inst.ID(2))
	if layout.Op != grammar.OpTypeTensorLayoutNV {
		c.Errorf(inst, diag.CooperativeAccess, "%v must be a tensor layout, and it is %v", inst.ID(2), layout)
		return
	}
	next := afterMask(inst, 3)
	mask := grammar.TensorAddressingOperands(inst.Operand(next))
	if mask&grammar.TensorAddressingOperandsTensorView != 0 {
		if next++; c.TypeOf(inst.ID(next)).Op != grammar.OpTypeTensorViewNV {
			c.Errorf(inst, diag.CooperativeAccess, "%v must be a tensor view, and it is %v", inst.ID(next), c.TypeOf(inst.ID(next)))
		}
	}
	const scalar, vector = grammar.TensorAddressingOperandsDecodeFunc, grammar.TensorAddressingOperandsDecodeVectorFunc
	switch {
	case mask&(scalar|vector) == 0 || matrix == nil:
	case inst.Op == grammar.OpCooperativeMatrixStoreTensorNV:
		c.Errorf(inst, diag.CooperativeAccess, "a store cannot have a decode function")
	case mask&scalar == 0:
		c.Errorf(inst, diag.CooperativeAccess, "DecodeVectorFunc needs DecodeFunc as well")
	default:
		checkDecodeFunction(c, inst, inst.ID(next+1), matrix, layout, false)
		if mask&vector != 0 {
			checkDecodeFunction(c, inst, inst.ID(next+2), matrix, layout, true)
		}
	}
}

func checkDecodeFunction(c *check.Context, inst spirv.Inst, id spirv.ID, matrix, layout *facts.Type, vector bool) {
	signature := c.Def(c.Def(id).ID(1))
	dimensions, known := c.Uint(c.Inst(layout.Index).ID(0))
	isCoordinate := func(t *facts.Type) bool {
		length, sized := c.Length(t)
		return t.Op == grammar.OpTypeArray && c.Elem(t).IsInt(32) && (length == dimensions || !known || !sized)
	}
	switch result, block := c.Type(signature.ID(0)), c.Type(signature.ID(1)); {
	case c.DefOp(id) != grammar.OpFunction:
		c.Errorf(inst, diag.CooperativeAccess, "the decode function %v is not a function", id)
	case vector && (result.Elem != matrix.Elem || !result.IsVector(matrix.Scalar) || !slices.Contains([]uint32{0, 2, 4, 8}, result.Lanes)):
		c.Errorf(inst, diag.CooperativeAccess, "the vector decode function must return 2, 4 or 8 of the matrix's components, and %v returns %v", id, result)
	case !vector && result.ID != matrix.Elem:
		c.Errorf(inst, diag.CooperativeAccess, "the decode function must return %v, and %v returns %v", c.Elem(matrix), id, result)
	case !block.IsPointer() || block.Storage != grammar.StorageClassPhysicalStorageBuffer:
		c.Errorf(inst, diag.CooperativeAccess, "the first parameter of the decode function %v must be a PhysicalStorageBuffer pointer", id)
	case !isCoordinate(c.Type(signature.ID(2))) || !isCoordinate(c.Type(signature.ID(3))):
		c.Errorf(inst, diag.CooperativeAccess, "the second and third parameters of the decode function %v must be arrays of 32-bit integers, one for each dimension of the layout", id)
	}
}

// checkVectorMemory checks the pointer and offset that start each cooperative vector access.
func checkVectorMemory(c *check.Context, inst spirv.Inst) {
	if pointee := cooperativePointer(c, inst); pointee.IsArray() {
		checkNumbers(c, inst, c.Elem(pointee))
	} else if pointee.ID != 0 {
		c.Errorf(inst, diag.CooperativeAccess, "%v must point to an array, and it points to %v", inst.ID(0), pointee)
	}
	integerOperand(c, inst, diag.CooperativeAccess, "offset", inst.ID(1), 32, 64)
}

func checkVectorAccess(c *check.Context, inst spirv.Inst) {
	checkVectorMemory(c, inst)
	cooperativeValue(c, inst, 2, grammar.OpTypeVectorIdEXT)
}

func checkOuterProduct(c *check.Context, inst spirv.Inst) {
	checkVectorMemory(c, inst)
	a, b := cooperativeValue(c, inst, 2, grammar.OpTypeVectorIdEXT), cooperativeValue(c, inst, 3, grammar.OpTypeVectorIdEXT)
	if a != nil && b != nil && a.Elem != b.Elem {
		c.Errorf(inst, diag.CooperativeAccess, "the vectors must have one component type, and they have %v and %v", c.Elem(a), c.Elem(b))
	}
	integerConstant(c, inst, diag.CooperativeAccess, "layout", inst.ID(4), 32)
	integerConstant(c, inst, diag.CooperativeAccess, "matrix interpretation", inst.ID(5), 32)
	if stride := inst.ID(6); stride != 0 {
		integerOperand(c, inst, diag.CooperativeAccess, "matrix stride", stride, 32)
	}
}
