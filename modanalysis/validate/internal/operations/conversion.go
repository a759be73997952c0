package operations

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	convertibleInts   = sig.Ints | sig.Cooperative
	convertibleFloats = sig.Floats | sig.Cooperative
	// pointers takes in the vectors of pointers of SPV_INTEL_masked_gather_scatter.
	pointers = sig.Pointer | sig.Scalar | sig.Vector
)

var conversions = []sig.Row{
	{
		Ops:    sig.Ops{grammar.OpConvertFToU},
		Result: convertibleInts | sig.Unsigned, Operands: sig.Wants{convertibleFloats}, Then: checkNumericConversion,
	},
	{Ops: sig.Ops{grammar.OpConvertFToS}, Result: convertibleInts, Operands: sig.Wants{convertibleFloats}, Then: checkNumericConversion},
	{
		Ops:    sig.Ops{grammar.OpConvertSToF, grammar.OpConvertUToF},
		Result: convertibleFloats, Operands: sig.Wants{convertibleInts}, Then: checkNumericConversion,
	},
	{
		Ops:    sig.Ops{grammar.OpUConvert},
		Result: convertibleInts | sig.Unsigned, Operands: sig.Wants{convertibleInts}, Then: checkNumericConversion,
	},
	{Ops: sig.Ops{grammar.OpSConvert}, Result: convertibleInts, Operands: sig.Wants{convertibleInts}, Then: checkNumericConversion},
	{Ops: sig.Ops{grammar.OpFConvert}, Result: convertibleFloats, Operands: sig.Wants{convertibleFloats}, Then: checkNumericConversion},
	{Ops: sig.Ops{grammar.OpQuantizeToF16}, Result: sig.Floats | sig.Bits32, Operands: sig.Wants{same}},
	{Ops: sig.Ops{grammar.OpSatConvertSToU, grammar.OpSatConvertUToS}, Result: sig.Ints, Operands: sig.Wants{sig.Ints | sig.SameLanes}},
	{
		Ops:    sig.Ops{grammar.OpConvertPtrToU},
		Result: sig.Ints | sig.Unsigned, Operands: sig.Wants{pointers | sig.SameLanes}, Then: checkAddressConversion,
	},
	{Ops: sig.Ops{grammar.OpConvertUToPtr}, Result: pointers, Operands: sig.Wants{sig.Ints | sig.SameLanes}, Then: checkAddressConversion},
	{
		Ops:    sig.Ops{grammar.OpPtrCastToGeneric, grammar.OpGenericCastToPtr, grammar.OpGenericCastToPtrExplicit},
		Result: pointers, Operands: sig.Wants{pointers}, Then: checkGenericCast,
	},
	{
		Ops:    sig.Ops{grammar.OpBitcast},
		Result: sig.Numbers | sig.Cooperative | pointers, Operands: sig.Wants{sig.Numbers | sig.Cooperative | pointers}, Then: checkBitcast,
	},
}

func checkNumericConversion(s sig.Site) {
	to, from := s.TypeOf(sig.Result), s.TypeOf(0)
	switch {
	case !expectConvertibleShape(s, from, to):
	case to.Scalar == facts.Int && from.Scalar == facts.Int && to.Width == from.Width:
		s.Mismatch(0, "differ in width from its result")
	case s.Op == grammar.OpFConvert && sig.Component(s.C, to) == sig.Component(s.C, from):
		s.Mismatch(0, "differ in component type from its result")
	case s.C.IsVulkan():
		checkMicroscalingConversion(s, from, to)
	}
}

// expectConvertibleShape checks that both sides have one shape, but for the changes of use that extensions allow a cooperative matrix.
func expectConvertibleShape(s sig.Site, from, to *facts.Type) bool {
	if from.Op == grammar.OpTypeCooperativeMatrixKHR && to.Op == from.Op &&
		s.C.Capabilities.HasAny(grammar.CapabilityCooperativeMatrixConversionsNV, grammar.CapabilityCooperativeMatrixConversionsEXT) &&
		(s.Transposes() || !sig.MatrixOf(s.C, from).Use.Agrees(sig.MatrixOf(s.C, to).Use)) {
		return s.ExpectUseChange()
	}
	return s.Expect(0, sig.SameLanes)
}

// checkMicroscalingConversion applies Vulkan's rule that such floats only ever widen to other floats.
func checkMicroscalingConversion(s sig.Site, from, to *facts.Type) {
	switch {
	case s.Op == grammar.OpFConvert && sig.IsMicroscaling(s.C, to):
		s.Fail(diag.ResultType, "cannot produce a microscaling float in Vulkan").Cite("VUID-StandaloneSpirv-OpFConvert-12466")
	case s.Op != grammar.OpFConvert && (sig.IsMicroscaling(s.C, to) || sig.IsMicroscaling(s.C, from)):
		s.Fail(diag.OperandType, "cannot convert between an integer and a microscaling float in Vulkan").Cite("VUID-StandaloneSpirv-OpConvertFToU-12465")
	}
}

func checkAddressConversion(s sig.Site) {
	pointerAt, integerAt := 0, sig.Result
	if s.Op == grammar.OpConvertUToPtr {
		pointerAt, integerAt = integerAt, pointerAt
	}
	switch storage := sig.Component(s.C, s.TypeOf(pointerAt)).Storage; {
	case s.C.PointerBits() != 0:
	case s.C.Addressing == grammar.AddressingModelLogical:
		s.Fail(diag.PointerConversion, "cannot be used under Logical addressing, where pointers have no numeric value")
	case storage != grammar.StorageClassPhysicalStorageBuffer:
		s.Fail(diag.PointerConversion, "needs a PhysicalStorageBuffer pointer under %v addressing, not one into %v", s.C.Addressing, storage)
	case s.C.IsVulkan() && s.TypeOf(integerAt).Width != 64:
		s.Unlike(integerAt, "be 64 bits wide in Vulkan").Cite("VUID-StandaloneSpirv-PhysicalStorageBuffer64-04710")
	}
}

func checkGenericCast(s sig.Site) {
	generic, named := sig.Component(s.C, s.TypeOf(0)), sig.Component(s.C, s.TypeOf(sig.Result))
	toward, away := "from", "to"
	if s.Op == grammar.OpPtrCastToGeneric {
		generic, named, toward, away = named, generic, away, toward
	}
	switch {
	case !s.Expect(0, sig.SameLanes):
	case generic.Storage != grammar.StorageClassGeneric:
		s.Fail(diag.PointerConversion, "must convert %s a Generic pointer, not one into %v", toward, generic.Storage)
	case !partOfGeneric(named.Storage):
		s.Fail(diag.PointerConversion, "must convert %s a Workgroup, CrossWorkgroup or Function pointer, not one into %v", away, named.Storage)
	case s.Has(1) && grammar.StorageClass(s.Operand(1)) != named.Storage:
		s.Mismatch(sig.Result, "point into the storage class that it names, %v", grammar.StorageClass(s.Operand(1)))
	case generic.Elem != named.Elem && generic.Elem != 0 && named.Elem != 0:
		s.Mismatch(0, "point to the same type as its result (%v)", s.TypeOf(sig.Result))
	}
}

func partOfGeneric(storage grammar.StorageClass) bool {
	switch storage {
	case grammar.StorageClassWorkgroup, grammar.StorageClassCrossWorkgroup, grammar.StorageClassFunction,
		grammar.StorageClassCodeSectionINTEL, grammar.StorageClassDeviceOnlyALTERA, grammar.StorageClassHostOnlyALTERA:
		return true
	}
	return false
}

func checkBitcast(s sig.Site) {
	to, from := s.TypeOf(sig.Result), s.TypeOf(0)
	switch toPointer, fromPointer := s.Is(to, pointers), s.Is(from, pointers); {
	case toPointer && fromPointer:
		a, b := sig.Component(s.C, from).Storage, sig.Component(s.C, to).Storage
		if s.Expect(0, sig.SameLanes) && a != b && a != grammar.StorageClassCodeSectionINTEL && b != grammar.StorageClassCodeSectionINTEL {
			s.Fail(diag.BitcastStorage, "must not change a pointer's storage class, but goes from %v to %v", a, b)
		}
	case toPointer:
		checkAddressBits(s, 0)
	case fromPointer:
		checkAddressBits(s, sig.Result)
	case (to.Contents|from.Contents)&facts.HasCooperativeMatrix != 0:
		s.Expect(0, sig.SameLanes|sig.SameWidth)
	case (to.Contents^from.Contents)&facts.HasCooperativeVector != 0 && !s.C.Has(grammar.CapabilityLongVectorEXT):
		s.Mismatch(0, "be a cooperative vector exactly if its result is one")
	case !sig.LanesAgree(to.Lanes*to.Width, from.Lanes*from.Width):
		s.Mismatch(0, "have as many bits as its result (%d)", to.Lanes*to.Width)
	}
}

// checkAddressBits checks the side of a bitcast that is not the pointer.
func checkAddressBits(s sig.Site, i int) {
	if t := s.TypeOf(i); !s.Is(t, sig.IntScalar) && !s.Is(t, sig.Int|sig.Vector|sig.Bits32) {
		s.Mismatch(i, "be a pointer, an integer or a vector of 32-bit integers, as the other side is a pointer")
	}
}
