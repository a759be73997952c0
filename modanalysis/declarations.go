package modanalysis

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// This file reads what a module declares, and says what each declaration needs in its turn.

// A featureSet holds capabilities and extensions.
type featureSet struct {
	// capabilities are those named, and closure those and all that they imply.
	capabilities, closure grammar.CapabilitySet
	extensions            grammar.ExtensionSet
}

func (s *featureSet) addCapability(c grammar.Capability) {
	s.capabilities.Add(c)
	s.closure.AddImplied(c)
}

// declarations are a module's OpCapability and OpExtension instructions.
type declarations struct {
	// featureSet includes conditional, which are those that SPV_INTEL_function_variants declares for some variants only.
	featureSet
	conditional featureSet
	// These lists hold the first instruction for each name.
	capabilityInsts []declaredCapability
	extensionInsts  []declaredExtension
}

type declaredCapability struct {
	at spirv.Index
	grammar.Capability
}

type declaredExtension struct {
	at    spirv.Index
	name  string
	known bool
	grammar.Extension
}

func readDeclarations(f *facts.Module) *declarations {
	d := new(declarations)
	d.read(f)
	return d
}

// read replaces what d holds, in the same memory.
func (d *declarations) read(f *facts.Module) {
	*d = declarations{featureSet{f.Declared, f.Capabilities, f.Extensions}, featureSet{}, d.capabilityInsts[:0], d.extensionInsts[:0]}
	var seen grammar.CapabilitySet
	seenNames := map[string]bool{}
	for inst := range f.Range(0, f.FirstFunction()) {
		switch inst.Op {
		case grammar.OpCapability:
			if c := grammar.Capability(inst.Operand(0)); !seen.Has(c) {
				seen.Add(c)
				d.capabilityInsts = append(d.capabilityInsts, declaredCapability{inst.Index, c})
			}
		case grammar.OpExtension:
			if name, _ := inst.Text(0); !seenNames[name] {
				seenNames[name] = true
				e, known := grammar.ExtensionNamed(name)
				d.extensionInsts = append(d.extensionInsts, declaredExtension{inst.Index, name, known, e})
			}
		case grammar.OpConditionalCapabilityINTEL:
			d.addCapability(grammar.Capability(inst.Operand(1)))
			d.conditional.addCapability(grammar.Capability(inst.Operand(1)))
		case grammar.OpConditionalExtensionINTEL:
			name, _ := inst.Text(1)
			if e, known := grammar.ExtensionNamed(name); known {
				d.extensions.Add(e)
				d.conditional.extensions.Add(e)
			}
		case grammar.OpMemoryModel:
			return
		}
	}
}

// These change the meaning of a module in ways that its instructions do not show, so they are kept once declared.
var (
	uninferableCapabilities = []grammar.Capability{
		grammar.CapabilityRayQueryProvisionalKHR, grammar.CapabilityRayTracingProvisionalKHR,
		grammar.CapabilityRayTracingOpacityMicromapEXT, grammar.CapabilityRayTracingOpacityMicromapKHR,
		grammar.CapabilityRayTracingOpacityMicromapExecutionModeKHR, grammar.CapabilityRayTracingMotionBlurNV,
		grammar.CapabilityRayTracingSpheresGeometryNV, grammar.CapabilityRayTracingLinearSweptSpheresGeometryNV,
		grammar.CapabilityRayTracingClusterAccelerationStructureNV, grammar.CapabilityRayTracingDisplacementMicromapNV,
		grammar.CapabilityShader64BitIndexingEXT, grammar.CapabilityTileShadingQCOM, grammar.CapabilityFloatingPointModeINTEL,
		grammar.CapabilityDescriptorHeapEXT, grammar.CapabilityLongCompositesINTEL, grammar.CapabilityVectorComputeINTEL, grammar.CapabilityFunctionPointersINTEL,
		grammar.CapabilityCooperativeMatrixConversionsNV, grammar.CapabilityCooperativeMatrixConversionsEXT,
		grammar.CapabilityCooperativeMatrixReductionsEXT, grammar.CapabilityCooperativeMatrixPerElementOperationsEXT,
	}
	uninferableExtensions = []grammar.Extension{grammar.ExtEXTImageRaw10Raw12}
)

// capabilityProviders returns the version and extensions of which a module needs one to declare c.
func capabilityProviders(c grammar.Capability, env target.Env) options {
	info := c.Info()
	if c == grammar.CapabilityGroups && env.NeedsCompanion(c) {
		return withExtension(info.Extensions...)
	}
	return providers(&info.Availability)
}

// capabilityClauses returns what declaring c needs.
func capabilityClauses(c grammar.Capability, env target.Env, kernel bool) (clauses []clause) {
	of := subject{c.Info().Name, grammar.KindCapability}
	if ways := capabilityProviders(c, env); ways.count() > 0 {
		clauses = append(clauses, newClause(required, of, ways))
	}
	switch {
	case c == grammar.CapabilityCooperativeMatrixKHR && !kernel:
		return append(clauses, newClause(required, of, anyOf(grammar.CapabilityVulkanMemoryModel)))
	case c != grammar.CapabilityGroups && env.NeedsCompanion(c):
		return append(clauses, newClause(required, of, anyOf(grammar.CapabilityImageBasic)))
	}
	return clauses
}

// ExtensionVersion returns the first SPIR-V version with which an extension can be used.
func ExtensionVersion(e grammar.Extension) grammar.Version {
	version, _ := extensionVersion(e)
	return version
}

// extensionVersion is only wanted for the extensions that front ends use with earlier versions than they should.
func extensionVersion(e grammar.Extension) (grammar.Version, strength) {
	switch e {
	case grammar.ExtQCOMSubgroupSize:
		return grammar.Version1_1, wanted
	case grammar.ExtKHRFloatControls2:
		return grammar.Version1_2, wanted
	case grammar.ExtKHRVulkanMemoryModel, grammar.ExtQCOMCooperativeMatrixConversion:
		return grammar.Version1_3, required
	case grammar.ExtEXTLongVector, grammar.ExtEXTPhysicalStorageBuffer, grammar.ExtKHRPhysicalStorageBuffer,
		grammar.ExtEXTShaderSubgroupPartitioned, grammar.ExtNVShaderSubgroupPartitioned, grammar.ExtKHRCooperativeMatrix,
		grammar.ExtNVCooperativeMatrix, grammar.ExtKHRQuadControl, grammar.ExtKHRSubgroupRotate,
		grammar.ExtKHRSubgroupUniformControlFlow, grammar.ExtNVShaderSmBuiltins:
		return grammar.Version1_3, wanted
	case grammar.ExtEXTMeshShader, grammar.ExtKHRWorkgroupMemoryExplicitLayout, grammar.ExtKHROpacityMicromap,
		grammar.ExtEXTShaderInvocationReorder, grammar.ExtNVShaderInvocationReorder, grammar.ExtNVClusterAccelerationStructure,
		grammar.ExtNVLinearSweptSpheres, grammar.ExtQCOMImageProcessing, grammar.ExtQCOMImageProcessing2:
		return grammar.Version1_4, required
	case grammar.ExtAMDXShaderEnqueue, grammar.ExtEXTOpacityMicromap, grammar.ExtKHRRayCullMask, grammar.ExtKHRRayTracing,
		grammar.ExtKHRRayTracingPositionFetch, grammar.ExtNVDisplacementMicromap, grammar.ExtNVRayTracingMotionBlur,
		grammar.ExtQCOMImageProcessing3:
		return grammar.Version1_4, wanted
	case grammar.ExtARMCooperativeMatrixLayouts, grammar.ExtNVCooperativeMatrix2, grammar.ExtNVCooperativeMatrixDecodeVector,
		grammar.ExtNVCooperativeVector, grammar.ExtNVTensorAddressing:
		return grammar.Version1_6, wanted
	}
	return grammar.Version1_0, wanted
}

var (
	rayExtensions              = []grammar.Extension{grammar.ExtKHRRayTracing, grammar.ExtKHRRayQuery}
	reorderExtensions          = []grammar.Extension{grammar.ExtKHRRayTracing, grammar.ExtKHRPhysicalStorageBuffer, grammar.ExtEXTPhysicalStorageBuffer}
	cooperativeMatrixExtension = []grammar.Extension{grammar.ExtKHRCooperativeMatrix}
)

// extensionBases lists the extensions that each one's specification builds on. Front ends seldom declare
// them and drivers do not insist, so they are kept but never added.
var extensionBases = [grammar.NumExtensions][]grammar.Extension{
	grammar.ExtARMCooperativeMatrixLayouts:      cooperativeMatrixExtension,
	grammar.ExtARMGraph:                         {grammar.ExtARMTensors},
	grammar.ExtEXTCooperativeMatrixMaintenance1: cooperativeMatrixExtension,
	grammar.ExtEXTDescriptorHeap:                {grammar.ExtKHRUntypedPointers},
	grammar.ExtEXTOcpMicroscalingTypes:          {grammar.ExtEXTFloat8},
	grammar.ExtEXTOpacityMicromap:               rayExtensions,
	grammar.ExtEXTShaderAtomicFloat16Add:        {grammar.ExtEXTShaderAtomicFloatAdd},
	grammar.ExtEXTShaderInvocationReorder:       reorderExtensions,
	grammar.ExtKHR8bitStorage:                   {grammar.ExtKHRStorageBufferStorageClass},
	grammar.ExtKHRAbort:                         {grammar.ExtKHRConstantData},
	grammar.ExtKHROpacityMicromap:               rayExtensions,
	grammar.ExtKHRQuadControl:                   {grammar.ExtKHRMaximalReconvergence},
	grammar.ExtKHRRayCullMask:                   {grammar.ExtKHRRayTracing},
	grammar.ExtKHRRayTracingPositionFetch:       rayExtensions,
	grammar.ExtKHRRelaxedExtendedInstruction:    {grammar.ExtKHRNonSemanticInfo},
	grammar.ExtKHRVariablePointers:              {grammar.ExtKHRStorageBufferStorageClass},
	grammar.ExtNVCooperativeMatrix:              {grammar.ExtKHRVulkanMemoryModel},
	grammar.ExtNVCooperativeMatrix2:             cooperativeMatrixExtension,
	grammar.ExtNVCooperativeMatrixDecodeVector:  {grammar.ExtNVCooperativeMatrix2},
	grammar.ExtNVRayTracingMotionBlur:           {grammar.ExtKHRRayTracing},
	grammar.ExtNVShaderAtomicFp16Vector:         {grammar.ExtEXTShaderAtomicFloatAdd, grammar.ExtEXTShaderAtomicFloatMinMax},
	grammar.ExtNVShaderInvocationReorder:        reorderExtensions,
	grammar.ExtNVStereoViewRendering:            {grammar.ExtNVViewportArray2},
	grammar.ExtQCOMBfloat16Muladd:               {grammar.ExtKHRBfloat16},
	grammar.ExtQCOMCooperativeMatrixConversion:  cooperativeMatrixExtension,
	grammar.ExtQCOMImageProcessing2:             {grammar.ExtQCOMImageProcessing},
}

// extensionClauses returns what declaring e needs.
func extensionClauses(e grammar.Extension) []clause {
	var clauses []clause
	version, level := extensionVersion(e)
	if version > grammar.Version1_0 {
		clauses = append(clauses, newClause(level, subject{what: e.String()}, since(version)))
	}
	if bases := extensionBases[e]; bases != nil {
		clauses = append(clauses, newClause(possible, subject{what: e.String()}, withExtension(bases...)))
	}
	return clauses
}

// implies reports whether c is, or implies, another capability.
func implies(c, other grammar.Capability) bool {
	return c == other || slices.ContainsFunc(c.Info().Capabilities, func(next grammar.Capability) bool { return implies(next, other) })
}
