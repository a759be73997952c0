package memory

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

func checkVariable(c *check.Context, inst spirv.Inst) {
	v := survey.VariableOf(c, inst)
	if !checkVariableForm(c, v) {
		return
	}
	if v.Initializer != 0 {
		checkInitializer(c, v)
	}
	checkHeldType(c, v)
	isTile := v.Storage == grammar.StorageClassTileImageEXT || v.Storage == grammar.StorageClassTileAttachmentQCOM
	if (c.IsVulkan() || isTile) && v.Data.ID != 0 && checkResource(c, v) && c.IsVulkan() {
		checkVulkanContents(c, v)
	}
}

func checkVariableForm(c *check.Context, v survey.Variable) bool {
	pointer, want := c.ResultType(v.Inst), grammar.OpTypePointer
	if v.Op == grammar.OpUntypedVariableKHR {
		want = grammar.OpTypeUntypedPointerKHR
	}
	switch inFunction := c.Function != graph.None; {
	case pointer.Op != want:
		c.Errorf(v.Inst, diag.VariableType, "the result of %v must be an %v, and it is %v", v.Op, want, pointer)
	case v.Storage == grammar.StorageClassGeneric || v.Storage == grammar.StorageClassPhysicalStorageBuffer:
		c.Errorf(v.Inst, diag.StorageClassUse, "a variable cannot be declared in %v storage", v.Storage)
	case inFunction && v.Storage != grammar.StorageClassFunction:
		c.Errorf(v.Inst, diag.StorageClassUse, "a variable inside a function must be in Function storage, and this one is in %v", v.Storage)
	case !inFunction && v.Storage == grammar.StorageClassFunction:
		c.Errorf(v.Inst, diag.StorageClassUse, "a variable in Function storage must be inside a function")
	case pointer.Storage != v.Storage:
		c.Errorf(v.Inst, diag.VariableType, "the variable is in %v storage, and its type points into %v", v.Storage, pointer.Storage)
	case v.Op == grammar.OpUntypedVariableKHR && v.Data.Op == grammar.OpTypeFunction:
		c.Errorf(v.Inst, diag.VariableType, "a variable cannot hold a function")
	case v.Op == grammar.OpUntypedVariableKHR && v.Data.ID == 0:
		return checkMissingDataType(c, v)
	default:
		return true
	}
	return false
}

func checkMissingDataType(c *check.Context, v survey.Variable) bool {
	const message = "an untyped variable in %v storage needs a data type"
	switch {
	case v.Storage == grammar.StorageClassFunction || v.Storage == grammar.StorageClassPrivate || v.Storage == grammar.StorageClassWorkgroup ||
		c.IsVulkan() && v.Storage != grammar.StorageClassUniformConstant:
		c.Errorf(v.Inst, diag.VariableType, message, v.Storage).Cite(survey.VUID(c, "VUID-StandaloneSpirv-OpUntypedVariableKHR-11167"))
	case c.IsVulkan() && !survey.IsHeap(c, v.Result()):
		c.Errorf(v.Inst, diag.VariableType, message+" unless it is a descriptor heap", v.Storage).Cite("VUID-StandaloneSpirv-OpUntypedVariableKHR-11347")
	default:
		return true
	}
	return false
}

func checkInitializer(c *check.Context, v survey.Variable) {
	value := c.Def(v.Initializer)
	isGlobal := facts.IsVariable(value.Op) && value.Index < c.FirstFunction()
	switch {
	case !isGlobal && !facts.IsConstant(value.Op):
		c.Errorf(v.Inst, diag.VariableInitializer, "the initializer %v must be a constant or a global variable, and it comes from %v", v.Initializer, value.Op)
	case value.Type() != v.Data.ID:
		c.Errorf(v.Inst, diag.VariableInitializer, "the variable holds %v, and its initializer is %v", v.Data, c.ResultType(value))
	case c.IsVulkan() && v.Storage == grammar.StorageClassWorkgroup:
		if value.Op != grammar.OpConstantNull {
			c.Errorf(v.Inst, diag.VariableInitializer, "a Workgroup variable can be initialized only with OpConstantNull, and %v is an %v", v.Initializer, value.Op).
				Cite("VUID-StandaloneSpirv-OpVariable-04734")
		}
	case storageIs(v.Storage, neverInitialized) ||
		c.IsVulkan() && v.Storage != grammar.StorageClassOutput && v.Storage != grammar.StorageClassPrivate && v.Storage != grammar.StorageClassFunction:
		c.Errorf(v.Inst, diag.VariableInitializer, "a variable in %v storage cannot have an initializer", v.Storage).Cite(survey.VUID(c, "VUID-StandaloneSpirv-OpVariable-04651"))
	}
}

// checkHeldType applies the rules of every environment to what a variable holds.
func checkHeldType(c *check.Context, v survey.Variable) {
	if v.Data.Holds(facts.HasBool) && !storageIs(v.Storage, internal) {
		checkVisibleBool(c, v)
	}
	isLocal := v.Storage == grammar.StorageClassFunction || v.Storage == grammar.StorageClassPrivate
	if !isLocal && v.Data.Holds(facts.HasCooperativeMatrix) {
		c.Errorf(v.Inst, diag.VariableType, "a cooperative matrix can be held only in Function or Private storage, not in %v", v.Storage)
	}

	if !isLocal && survey.Holds(c, v.Data, survey.SubByteFloat) {
		c.Errorf(v.Inst, diag.VariableType, "a 4- or 6-bit float can be held only in Function or Private storage, not in %v", v.Storage)
	}
	if !v.Data.Holds(facts.HasLogicalPointer) || !pointersAreLogical(c) {
		return
	}
	if survey.Holds(c, v.Data, survey.FixedPointer) {
		c.Errorf(v.Inst, diag.LogicalPointer, "a variable can hold a logical pointer only if that points into StorageBuffer or Workgroup storage")
	} else if !isLocal {
		c.Errorf(v.Inst, diag.LogicalPointer, "a logical pointer can be held only in Function or Private storage, not in %v", v.Storage)
	}
}

func checkVisibleBool(c *check.Context, v survey.Variable) {
	const message = "a Boolean has no size, so %v storage cannot hold one"
	if !survey.IsInputOrOutput(v.Storage) {
		c.Errorf(v.Inst, diag.VariableType, message, v.Storage)
	} else if !c.Decorated(v.Result(), grammar.DecorationBuiltIn) && survey.Holds(c, v.Data, survey.UserBool) {
		c.Errorf(v.Inst, diag.VariableType, message+" unless it is a built-in", v.Storage).Cite(survey.VUID(c, "VUID-StandaloneSpirv-Input-07290"))
	}
}

// checkResource checks the type of a variable that the application binds.
func checkResource(c *check.Context, v survey.Variable) bool {
	var want, vuid string
	element := survey.Element(c, v.Data)
	image, isImage := c.Image(element)
	switch v.Storage {
	case grammar.StorageClassPushConstant:
		if v.Data.Op != grammar.OpTypeStruct {
			want, vuid = "a struct", "VUID-StandaloneSpirv-PushConstant-06808"
		}
	case grammar.StorageClassUniform, grammar.StorageClassStorageBuffer:
		if element.Op != grammar.OpTypeStruct {
			want, vuid = "a struct or an array of structs", "VUID-StandaloneSpirv-Uniform-06807"
		}
	case grammar.StorageClassUniformConstant:
		if element.Depth > 0 || !survey.Holds(c, element, survey.Handle) {
			want, vuid = "an image, sampler, acceleration structure or tensor, or an array of them", "VUID-StandaloneSpirv-UniformConstant-04655"
		}
	case grammar.StorageClassTileImageEXT:
		if image, isImage = c.Image(survey.Core(c, v.Data)); !isImage {
			want, vuid = "a tile image", "VUID-StandaloneSpirv-None-08724"
		} else if image.Dim != grammar.DimTileImageDataEXT {
			want, vuid = "an image of dimension TileImageDataEXT", "VUID-StandaloneSpirv-TileImageEXT-08723"
		}
	case grammar.StorageClassTileAttachmentQCOM:
		if isImage && image.Dim != grammar.Dim2D {
			want, vuid = "a 2D image", "VUID-StandaloneSpirv-OpTypeImage-10693"
		} else if isImage && image.Sampled == facts.SampledUnknown {
			want, vuid = "an image that is declared either sampled or storage", "VUID-StandaloneSpirv-OpTypeImage-10694"
		}
	}
	if want != "" {
		c.Errorf(v.Inst, diag.VariableType, "a variable in %v storage must hold %s, and this one holds %v", v.Storage, want, v.Data).
			Cite(survey.VUID(c, vuid))
	}
	return want == ""
}

func checkVulkanContents(c *check.Context, v survey.Variable) {
	if v.Data.Holds(facts.HasRuntimeArray) && !canHoldRuntimeArray(v.Storage) {
		c.Errorf(v.Inst, diag.VariableType, "a variable in %v storage cannot hold the runtime array in %v", v.Storage, v.Data).
			Note("a runtime array either ends a buffer's block or is an array of descriptors").Cite("VUID-StandaloneSpirv-OpTypeRuntimeArray-04680")
	}
	if v.Storage != grammar.StorageClassFunction && v.Storage != grammar.StorageClassPrivate {
		checkSharedVectors(c, v)
	}
}

// checkSharedVectors checks the vectors in a variable that is not an invocation's own.
func checkSharedVectors(c *check.Context, v survey.Variable) {
	switch {
	case v.Data.Holds(facts.HasCooperativeVector) && !c.Has(grammar.CapabilityLongVectorEXT):
		c.Errorf(v.Inst, diag.VariableType, "a cooperative vector can be held only in Function or Private storage, not in %v", v.Storage)
	case !storageIs(v.Storage, longVectors) && survey.Holds(c, v.Data, survey.LongVector):
		c.Errorf(v.Inst, diag.StorageClassUse, "%v storage cannot hold a vector of more than 4 components", v.Storage).Cite("VUID-StandaloneSpirv-Type-12297")
	case survey.Holds(c, v.Data, survey.SpecSizedVector) && survey.Holds(c, v.Data, survey.Block):
		c.Errorf(v.Inst, diag.VariableType, "a block in %v storage cannot hold a vector whose length is a specialization constant", v.Storage).
			Cite("VUID-StandaloneSpirv-Function-12294")
	}
}

func canHoldRuntimeArray(storage grammar.StorageClass) bool {
	return storage == grammar.StorageClassStorageBuffer || storage == grammar.StorageClassUniform ||
		storage == grammar.StorageClassUniformConstant || storage == grammar.StorageClassNodePayloadAMDX
}
