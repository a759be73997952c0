package diag

// Rules for a module's declarations.
var (
	SectionOrder   = define("section-order", "A module's instructions follow the order of sections in the specification's logical layout.")
	ModuleModel    = define("module-model", "The addressing and memory models suit the target environment and the module's capabilities.")
	UniversalLimit = define("universal-limit", "A module stays within the specification's universal limits, or those that the options set.")
	TypeParameter  = define("type-parameter", "A type's signedness, encoding, dimensions and other parameters have values that exist.")
	TypeNesting    = define("type-nesting", "Runtime arrays, opaque types and function types appear inside other types only where the environment allows.")
	ConstantType   = define("constant-type", "A constant or undefined value has a type that its instruction can produce.")
	Constituents   = define("constant-constituents", "A composite constant has one constant of the right type for each member.")
	LiteralBits    = define("literal-bits", "The unused high bits of a narrow literal are zero, or copies of its sign if its type is signed.")
	FloatEncoding  = define("float-encoding", "Values of bfloat16 and 8-bit float types are only moved, converted, or used by the few instructions made for them.")
	DebugOperand   = define("debug-operand", "Names, lines and source text refer to the right kind of instruction.")
	DebugInfo      = define("debug-info", "Each operand of a debug-info instruction is of the kind that its instruction set specifies.")
	DebugInfoPlace = define("debug-info-place", "Debug-info instructions that describe code are in functions, and the rest among the global declarations.")
	DebugInfoRange = define("debug-info-range", "Lines and columns in debug information lie within the source text that it embeds.")
	NonSemanticSet = define("non-semantic-set", "A non-semantic or other versioned instruction set is imported at a version that exists, and its instructions match that version.")
	GraphLayout    = define("graph-layout", "A graph is OpGraphARM, its inputs, its operations, at least one output, and OpGraphEndARM.")
	GraphInterface = define("graph-interface", "A graph's inputs, outputs, constants and entry points match its type.")
)

// Rules for functions and control flow.
var (
	FunctionType = define("function-type", "A function's result, parameters and returns match its function type.")
	Tolerated    = register(Rule{ID: "tolerated-violation", Default: Warning,
		Summary: "A function declares all the parameters of its type, a kernel's integers of any width are unsigned, and an OpenCL kernel's pointer parameters are global, local or constant. The specifications demand these, but modules that other tools accept break them."})
	CallArguments    = define("call-arguments", "A call's result and arguments match the function that it calls.")
	PointerArgument  = define("pointer-argument", "A logical pointer that is passed to a function is a whole variable or parameter, in a storage class that may be passed.")
	Lifetime         = define("lifetime", "OpLifetimeStart and OpLifetimeStop take a Function pointer, and a size only with physical addresses.")
	Recursion        = define("recursion", "Under Vulkan and OpenCL, no function that an entry point reaches calls itself, directly or not.")
	InstructionOrder = define("instruction-order", "Phis start a block, variables start a function, and a merge instruction comes just before its branch.")
	BlockOrder       = define("block-order", "Nothing branches to a function's first block, and each block comes after those that dominate it.")
	Dominance        = define("dominance", "A value is used only in its own function, where every path has passed its definition.")
	PhiOperands      = define("phi-operands", "OpPhi has one value of its result type for each predecessor of its block.")
	BranchOperands   = define("branch-operands", "A branch or merge instruction has a Boolean condition, distinct targets where required, and consistent controls.")
	MergeBlock       = define("merge-block", "A header alone leads to its merge block, continue target and cases, and shares them with no other header.")
	BackEdge         = define("back-edge", "In a shader, only a loop's continue construct branches backwards, to its header, from one block that it always reaches.")
	StructuredBranch = define("structured-branch", "In a shader, a choice has a merge instruction, and control enters a construct at its header and leaves by a merge, break or continue.")
	CaseFallThrough  = define("case-fall-through", "A case of a switch falls through only to the next one listed, and only one case falls into each.")
	Reconvergence    = define("maximal-reconvergence", "With MaximallyReconvergesKHR, paths join only at loop headers, merge blocks, continue targets and cases, and no instruction regroups invocations.")
)

// Rules for entry points.
var (
	KernelParameter = define("kernel-parameter", "An OpenCL kernel takes only what a host can pass: no Boolean, bare array, event, reservation or named barrier.")
	EntryPoint      = define("entry-point", "A module has entry points with distinct names, which return void, are never called, and take parameters only if they are kernels.")
	ModeTarget      = define("mode-target", "An execution mode applies to an entry point of a model and environment that have it.")
	ModeOperands    = define("mode-operands", "An execution mode's operands are of the right form and in range.")
	ModeConflict    = define("mode-conflict", "An entry point states each execution mode once, and none that exclude each other.")
	ModeMissing     = define("mode-missing", "An entry point has the execution modes that its model and its instructions require.")
	WorkgroupSize   = define("workgroup-size", "A workgroup's size is not zero, and suits the derivative group that it is split into.")
)
