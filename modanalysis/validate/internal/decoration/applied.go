package decoration

import (
	"fmt"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// An applied is a decoration where it takes effect, whether it was stated there or through a group.
type applied struct {
	*check.Context
	*facts.Decoration
	// at states the decoration.
	at, target spirv.Inst
}

func checkApplied(c *check.Context) {
	all := c.AllDecorations()
	for i := range all {
		d := &all[i]
		a := applied{c, d, c.Inst(d.Index), c.Inst(d.Target)}
		if i > 0 && all[i-1].Target == d.Target && all[i-1].Member == d.Member {
			a.checkRepeat(&all[i-1])
			a.checkRival()
		}
		if a.target.Op == grammar.OpDecorationGroup {
			continue
		}
		a.checkEnvironment()
		if d.Member == facts.Whole {
			a.checkWhole()
		} else if d.Kind == grammar.DecorationComponent {
			a.checkMemberComponent()
		}
	}
}

// subject names what is decorated.
func (a *applied) subject() string {
	if a.Member == facts.Whole {
		return a.Name(a.target.Result())
	}
	return fmt.Sprintf("member %d of %s", a.Member, a.Name(a.target.Result()))
}

func (a *applied) parameter() uint32 { return a.Params(a.Decoration)[0] }

// isDirect reports whether d is stated on the target itself, and not as a string.
func (a *applied) isDirect(d *facts.Decoration) bool {
	inst := a.Inst(d.Index)
	return inst.Op != grammar.OpDecorateString && inst.Op != grammar.OpMemberDecorateString && inst.ID(0) == a.target.Result()
}

func (a *applied) checkRepeat(previous *facts.Decoration) {
	if previous.Kind != a.Kind || !a.isDirect(previous) || !a.isDirect(a.Decoration) {
		return
	}
	switch a.Kind {
	case grammar.DecorationUserSemantic, grammar.DecorationFuncParamAttr:
		return
	case grammar.DecorationCacheControlLoadINTEL, grammar.DecorationCacheControlStoreINTEL,
		grammar.DecorationFunctionRoundingModeINTEL, grammar.DecorationFunctionDenormModeINTEL, grammar.DecorationFunctionFloatingPointModeINTEL:
		// There is one for each level of cache, or each floating-point width.
		if a.Params(previous)[0] != a.parameter() {
			return
		}
	}
	a.Errorf(a.at, diag.DecorationConflict, "%s is decorated %v more than once", a.subject(), a.Kind)
}

// rivals pairs the decorations that exclude each other, the lower value first.
var rivals = [...][2]grammar.Decoration{
	{grammar.DecorationBlock, grammar.DecorationBufferBlock},
	{grammar.DecorationRowMajor, grammar.DecorationColMajor},
	{grammar.DecorationRestrict, grammar.DecorationAliased},
	{grammar.DecorationFPFastMathMode, grammar.DecorationNoContraction},
	{grammar.DecorationRestrictPointer, grammar.DecorationAliasedPointer},
	{grammar.DecorationOffset, grammar.DecorationOffsetIdEXT},
	{grammar.DecorationArrayStride, grammar.DecorationArrayStrideIdEXT},
}

func (a *applied) checkRival() {
	for _, pair := range rivals {
		if pair[1] == a.Kind && a.Context.Decoration(a.target.Result(), int(a.Member), pair[0]) != nil {
			a.Errorf(a.at, diag.DecorationConflict, "%s cannot be both %v and %v", a.subject(), pair[0], pair[1])
		}
	}
}

func (a *applied) checkEnvironment() {
	switch a.Kind {
	case grammar.DecorationGLSLShared, grammar.DecorationGLSLPacked:
		if a.IsVulkan() {
			a.Errorf(a.at, diag.DecorationEnvironment, "Vulkan does not have the %v layout", a.Kind).Cite("VUID-StandaloneSpirv-GLSLShared-04669")
		}
	case grammar.DecorationCoherent, grammar.DecorationVolatile:
		if a.MemoryModel == grammar.MemoryModelVulkan {
			a.Errorf(a.at, diag.DecorationEnvironment, "the Vulkan memory model does not have the %v decoration", a.Kind).
				Suggest("give the accesses memory operands instead")
		}
	}
}

// checkWhole checks a decoration on an id. Where checkTarget has refused the target, it stays quiet.
func (a *applied) checkWhole() {
	if want := usageOf(a.Kind).target; !want.admits(a.Context, a.target) {
		if !a.isDirect(a.Decoration) && (a.Kind == grammar.DecorationLocation || a.Kind == grammar.DecorationComponent || a.Kind == grammar.DecorationBlock ||
			a.Kind == grammar.DecorationBufferBlock || a.Kind == grammar.DecorationNonWritable || a.Kind == grammar.DecorationNonReadable) {
			a.refuseTarget(want.String())
		}
		return
	}
	switch a.Kind {
	case grammar.DecorationRelaxedPrecision:
		if a.Type(a.target.Result()).ID != 0 {
			a.refuseTarget("a value or a member of a struct")
		}
	case grammar.DecorationUniform, grammar.DecorationUniformId:
		a.checkUniform()
	case grammar.DecorationNoSignedWrap, grammar.DecorationNoUnsignedWrap:
		a.checkNoWrap()
	case grammar.DecorationNonWritable, grammar.DecorationNonReadable:
		a.checkAccessLimit()
	case grammar.DecorationComponent:
		a.checkVariableComponent()
	case grammar.DecorationUTFEncodedKHR:
		if t := a.Type(a.target.Result()); !t.IsArray() || !a.Elem(t).IsInt(8) {
			a.Errorf(a.at, diag.DecorationTarget, "UTFEncodedKHR applies to an array type of 8-bit integers, and %v is not one", a.target.Result())
		}
	case grammar.DecorationFPFastMathMode:
		a.checkFastMath()
	case grammar.DecorationLinkageAttributes:
		a.checkVariableLinkage()
	}
}

func (a *applied) refuseTarget(want string) {
	a.Errorf(a.at, diag.DecorationTarget, "%v applies to %s, and %v comes from %v", a.Kind, want, a.target.Result(), a.target.Op)
}

func (a *applied) checkUniform() {
	if t := a.ResultType(a.target); t.ID == 0 || t.Op == grammar.OpTypeVoid {
		a.Errorf(a.at, diag.DecorationTarget, "%v applies to an object, and %v is %v", a.Kind, a.target.Result(), t)
	} else if a.Kind == grammar.DecorationUniformId {
		// The scope must suit the stages that run the decorated instruction.
		outer := a.Function
		a.Function = graph.Node(a.FunctionAt(a.target.Index))
		signature.At(a.Context, a.at).ExecutionScope(spirv.ID(a.parameter()))
		a.Function = outer
	}
}

func (a *applied) checkNoWrap() {
	switch a.target.Op {
	case grammar.OpIAdd, grammar.OpISub, grammar.OpIMul, grammar.OpShiftLeftLogical, grammar.OpSNegate, grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR:
	default:
		a.refuseTarget("integer arithmetic that can overflow")
	}
}

func (a *applied) checkFastMath() {
	const implied = grammar.FPFastMathModeAllowContract | grammar.FPFastMathModeAllowReassoc
	if mode := grammar.FPFastMathMode(a.parameter()); mode&grammar.FPFastMathModeAllowTransform != 0 && mode&implied != implied {
		a.Errorf(a.at, diag.DecorationForm, "AllowTransform needs AllowContract and AllowReassoc as well")
	}
}

// checkAccessLimit checks that NonWritable and NonReadable are on memory that could otherwise be written or read.
func (a *applied) checkAccessLimit() {
	pointer := a.ResultType(a.target)
	held := a.Elem(pointer)
	if facts.IsVariable(a.target.Op) {
		held = survey.VariableOf(a.Context, a.target).Data
	}
	held = survey.Element(a.Context, held)
	image, _ := a.Image(held)
	var applies bool
	switch storage := pointer.Storage; {
	case a.target.Op == grammar.OpRawAccessChainNV || storage == grammar.StorageClassTileAttachmentQCOM:
		applies = true
	case a.target.Op == grammar.OpBufferPointerEXT:
		applies = a.Kind == grammar.DecorationNonReadable || storage == grammar.StorageClassStorageBuffer
	case storage == grammar.StorageClassFunction || storage == grammar.StorageClassPrivate:
		applies = a.Kind == grammar.DecorationNonWritable && facts.IsVariable(a.target.Op)
	case storage == grammar.StorageClassUniform || storage == grammar.StorageClassStorageBuffer:
		applies = pointer.Op == grammar.OpTypeUntypedPointerKHR || survey.IsBlock(a.Context, held)
	case storage == grammar.StorageClassUniformConstant:
		applies = held.ID == 0 || held.Op == grammar.OpTypeTensorARM || held.Op == grammar.OpTypeImage && image.Sampled == facts.SampledStorage
	}
	if !applies {
		a.Errorf(a.at, diag.DecorationTarget, "%v applies to a storage image, a tensor or a buffer, and %v is %v", a.Kind, a.target.Result(), pointer)
	}
}
