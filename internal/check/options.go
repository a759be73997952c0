package check

// Options loosen or tighten the rules, as spirv-val's flags of the same names do. The zero value applies the specification.
type Options struct {
	RelaxLogicalPointer         bool
	RelaxStructStore            bool
	RelaxBlockLayout            bool
	UniformBufferStandardLayout bool
	ScalarBlockLayout           bool
	WorkgroupScalarBlockLayout  bool
	SkipBlockLayout             bool
	AllowLocalSizeID            bool
	AllowOffsetTextureOperand   bool
	AllowVulkan32BitBitwise     bool
	// BeforeHLSLLegalization implies RelaxLogicalPointer.
	BeforeHLSLLegalization bool

	Limits Limits
	// The layouts of descriptor heap resources, where the application knows them.
	BufferDescriptor, ImageDescriptor, SamplerDescriptor, TensorDescriptor DescriptorLayout
}

// Limits replace the specification's universal limits. Zero leaves one as it is.
type Limits struct {
	StructMembers, StructDepth      uint32
	LocalVariables, GlobalVariables uint32
	SwitchBranches, FunctionArgs    uint32
	ControlFlowNestingDepth         uint32
	AccessChainIndexes, IDBound     uint32
}

// A DescriptorLayout is the size and alignment of a descriptor in bytes. Zero means unknown.
type DescriptorLayout struct{ Size, Align uint32 }
