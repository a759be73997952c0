package operations

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	sig "github.com/spvreq/spvreq/internal/signature"
	"github.com/spvreq/spvreq/spirv/diag"
)

const (
	offsets    = grammar.ImageOperandsOffset | grammar.ImageOperandsConstOffset | grammar.ImageOperandsOffsets | grammar.ImageOperandsConstOffsets
	levelPicks = grammar.ImageOperandsLod | grammar.ImageOperandsGrad
	// gatherOffsets is the number of texels that a gather reads.
	gatherOffsets = 4
)

// checkOperands checks the optional operands: first the mask as a whole, then each bit with its parameters.
func (a *access) checkOperands() bool {
	at := len(a.Op.Info().Operands) - 1
	mask := grammar.ImageOperands(a.Operand(at))
	if fault := a.maskFault(mask); fault != "" {
		a.Fail(diag.ImageOperands, "%s", fault)
		return false
	}
	at++
	for rest := mask; rest != 0; rest &= rest - 1 {
		bit := rest & -rest
		if fault := a.bitFault(bit, mask); fault != "" {
			a.Fail(diag.ImageOperands, "cannot have the image operand %v: %s", bit, fault)
			return false
		}
		if !a.checkParameter(bit, at) {
			return false
		}
		at += len(grammar.KindImageOperands.Enumerant(uint32(bit)).Params)
	}
	return !a.C.IsVulkan() || a.checkVulkanOperands(mask)
}

func (a *access) maskFault(mask grammar.ImageOperands) string {
	switch {
	case a.image.Multisampled && mask&grammar.ImageOperandsSample == 0:
		return "needs the image operand Sample for a multisampled image"
	case mask&levelPicks == levelPicks:
		return "cannot have both of the image operands Lod and Grad"
	case bits.OnesCount32(uint32(mask&offsets)) > 1:
		return "can have only one of the image operands Offset, ConstOffset, Offsets and ConstOffsets"
	case a.C.IsOpenCL() && mask&grammar.ImageOperandsConstOffset != 0:
		return "cannot have the image operand ConstOffset in OpenCL"
	case a.C.IsOpenCL() && a.does(writes) && mask&^(grammar.ImageOperandsLod|grammar.ImageOperandsSignExtend|grammar.ImageOperandsZeroExtend|grammar.ImageOperandsNontemporal) != 0:
		return "cannot have the image operands " + mask.String() + " in OpenCL"
	}
	return ""
}

// bitFault says why an image operand does not suit the instruction or the image.
func (a *access) bitFault(bit, mask grammar.ImageOperands) string {
	const ofLevels = grammar.ImageOperandsBias | grammar.ImageOperandsLod | grammar.ImageOperandsMinLod
	switch {
	case !a.takes(bit, mask):
		return "it does not apply to this instruction"
	case bit&ofLevels != 0 && !hasLevels(a.image):
		return "only a 1D, 2D, 3D or Cube image that is not multisampled has levels"
	case bit&offsets != 0 && a.image.Dim == grammar.DimCube:
		return "the image is a Cube"
	case bit == grammar.ImageOperandsSample && !a.image.Multisampled:
		return "the image is not multisampled"
	case bit&(grammar.ImageOperandsMakeTexelAvailable|grammar.ImageOperandsMakeTexelVisible) != 0 && mask&grammar.ImageOperandsNonPrivateTexel == 0:
		return "it goes with NonPrivateTexel"
	case bit&(grammar.ImageOperandsSignExtend|grammar.ImageOperandsZeroExtend) != 0 && a.texel.Scalar != facts.Int:
		return "the texel is not made of integers"
	case bit == grammar.ImageOperandsZeroExtend && a.texel.Signed && !a.does(writes):
		return "the texel is signed"
	}
	return ""
}

func hasLevels(image facts.Image) bool { return image.Dim <= grammar.DimCube && !image.Multisampled }

// takes reports whether the instruction can have an image operand, given the capability for it.
func (a *access) takes(bit, mask grammar.ImageOperands) bool {
	switch bit {
	case grammar.ImageOperandsBias:
		return a.does(implicitLod) || a.gathersFromLevel()
	case grammar.ImageOperandsLod:
		return a.does(explicitLod|fetches|reads|writes) || a.gathersFromLevel()
	case grammar.ImageOperandsGrad:
		return a.does(explicitLod)
	case grammar.ImageOperandsMinLod:
		return a.does(implicitLod) || mask&grammar.ImageOperandsGrad != 0
	case grammar.ImageOperandsOffsets, grammar.ImageOperandsConstOffsets:
		return a.does(gathers)
	case grammar.ImageOperandsSample:
		return a.does(fetches | reads | writes)
	case grammar.ImageOperandsMakeTexelAvailable:
		return a.does(writes)
	case grammar.ImageOperandsMakeTexelVisible:
		return a.does(reads)
	}
	return true
}

func (a *access) gathersFromLevel() bool { return a.does(gathers) && !a.does(compares) }

func (a *access) checkParameter(bit grammar.ImageOperands, at int) bool {
	inPlane := func(i int, want sig.Want) bool { return a.Expect(i, want) && a.ExpectLanes(i, planeSize(a.image.Dim)) }
	switch bit {
	case grammar.ImageOperandsBias, grammar.ImageOperandsMinLod:
		return a.Expect(at, sig.FloatScalar|imageWidths(a.C))
	case grammar.ImageOperandsLod:
		if a.does(samples | gathers) {
			return a.Expect(at, sig.FloatScalar|imageWidths(a.C))
		}
		return a.Expect(at, sig.Int32)
	case grammar.ImageOperandsGrad:
		return inPlane(at, sig.Floats|imageWidths(a.C)) && inPlane(at+1, sig.Floats|imageWidths(a.C))
	case grammar.ImageOperandsConstOffset:
		return inPlane(at, intCoordinate|sig.Constant)
	case grammar.ImageOperandsOffset:
		return inPlane(at, intCoordinate)
	case grammar.ImageOperandsConstOffsets:
		return a.ExpectArray(at, gatherOffsets, intPair) && a.Expect(at, sig.Constant)
	case grammar.ImageOperandsOffsets:
		return a.ExpectArray(at, gatherOffsets, intPair)
	case grammar.ImageOperandsSample:
		return a.Expect(at, sig.Int32)
	case grammar.ImageOperandsMakeTexelAvailable, grammar.ImageOperandsMakeTexelVisible:
		return a.MemoryScope(a.ID(at))
	}
	return true
}

func (a *access) checkVulkanOperands(mask grammar.ImageOperands) bool {
	signed := mask&grammar.ImageOperandsSignExtend != 0 || mask&grammar.ImageOperandsZeroExtend == 0 && a.texel.Signed
	switch format := formatOf(a.image.Format); {
	case mask&grammar.ImageOperandsOffset != 0 && !a.does(gathers) && !a.C.Options.AllowOffsetTextureOperand && !a.C.Options.BeforeHLSLLegalization:
		a.Fail(diag.ImageOperands, "cannot have the image operand Offset, which Vulkan allows only on a gather").Cite("VUID-RuntimeSpirv-Offset-10213").
			Suggest("use ConstOffset, or pass --allow-offset-texture-operand if the maintenance8 feature is enabled")
	case format.scalar == facts.Int && a.texel.Scalar == facts.Int && format.signed != signed:
		a.Fail(diag.ImageAccess, "accesses an image of format %v with the opposite signedness", a.image.Format).Cite("VUID-StandaloneSpirv-Image-04965")
	default:
		return true
	}
	return false
}
