package operations

import (
	"github.com/spvreq/spvreq/grammar"
	sig "github.com/spvreq/spvreq/internal/signature"
)

const (
	queue       = sig.DeclaredBy * sig.Want(grammar.OpTypeQueue)
	deviceEvent = sig.DeclaredBy * sig.Want(grammar.OpTypeDeviceEvent)
	events      = sig.PointerTo | deviceEvent
	// ndRange is a struct by the specification, but compilers pass a pointer to one as well.
	ndRange = sig.Any
	// invoke is a function, as the first stage has checked.
	invoke = sig.Any
	param  = sig.Any
	// localSizes are integers by the specification, but the Khronos translator passes pointers to them.
	localSizes = sig.IntScalar | sig.Pointer | sig.Repeats
)

var enqueue = []sig.Row{
	{Ops: sig.Ops{grammar.OpEnqueueMarker}, Result: sig.Int32, Operands: sig.Wants{queue, sig.Int32, events, events}},
	{
		Ops:      sig.Ops{grammar.OpEnqueueKernel},
		Result:   sig.Int32,
		Operands: sig.Wants{queue, sig.Int32, ndRange, sig.Int32, sig.Any, sig.Any, invoke, param, sig.IntScalar, sig.IntScalar, localSizes},
		Then:     checkEnqueuePointers,
	},
	{
		Ops:    sig.Ops{grammar.OpGetKernelNDrangeSubGroupCount, grammar.OpGetKernelNDrangeMaxSubGroupSize},
		Result: sig.Int32, Operands: sig.Wants{ndRange, invoke, param, sig.IntScalar, sig.IntScalar},
	},
	{
		Ops: sig.Ops{
			grammar.OpGetKernelWorkGroupSize, grammar.OpGetKernelPreferredWorkGroupSizeMultiple, grammar.OpGetKernelMaxNumSubgroups,
		},
		Result: sig.Int32, Operands: sig.Wants{invoke, param, sig.IntScalar, sig.IntScalar},
	},
	{
		Ops:    sig.Ops{grammar.OpGetKernelLocalSizeForSubgroupCount},
		Result: sig.Int32, Operands: sig.Wants{sig.Int32, invoke, param, sig.IntScalar, sig.IntScalar},
	},
	{Ops: sig.Ops{grammar.OpRetainEvent, grammar.OpReleaseEvent, grammar.OpSetUserEventStatus}, Operands: sig.Wants{deviceEvent, sig.Int32}},
	{Ops: sig.Ops{grammar.OpCreateUserEvent}, Result: deviceEvent},
	{Ops: sig.Ops{grammar.OpIsValidEvent}, Result: sig.BoolScalar, Operands: sig.Wants{deviceEvent}},
	{Ops: sig.Ops{grammar.OpCaptureEventProfilingInfo}, Operands: sig.Wants{deviceEvent, sig.Int32, anyPointer}},
	{Ops: sig.Ops{grammar.OpGetDefaultQueue}, Result: queue},
	{
		Ops:    sig.Ops{grammar.OpBuildNDRange},
		Result: sig.Struct, Operands: sig.Wants{sig.Any, same | sig.OfFirst, same | sig.OfFirst}, Then: checkWorkSize,
	},
}

func checkWorkSize(s sig.Site) {
	t := s.TypeOf(0)
	if length, known := s.C.Length(t); t.Op == grammar.OpTypeArray && (!known || length == 2 || length == 3) {
		t = s.C.Elem(t)
	}
	if !s.Is(t, sig.IntScalar) {
		s.Mismatch(0, "be an integer, or an array of 2 or 3 of them")
	}
}

func checkEnqueuePointers(s sig.Site) {
	const waitEvents, returnEvent, parameter = 4, 5, 7
	// Only physical addressing has the null and generic pointers that these are.
	_ = s.C.PointerBits() == 0 || s.Expect(waitEvents, events) && s.Expect(returnEvent, events) && s.Expect(parameter, anyPointer)
}
