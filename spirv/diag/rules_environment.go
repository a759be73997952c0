package diag

// Rules of variables, pointers and memory accesses.
var (
	VariableType = define("variable-type",
		"A variable is a pointer into its own storage class, and holds a type that the storage class permits.")
	VariableInitializer = define("variable-initializer",
		"An initializer is a constant or a global variable of the type held, in a storage class that can be initialized.")
	StorageClassUse = define("storage-class",
		"A storage class is one that the environment has and that the instruction accepts.")
	StorageClassStage = define("storage-class-stage",
		"A storage class is used only in the execution models that have it.")
	MemoryType = define("memory-type",
		"A load, store or copy goes through a pointer to the type that it moves, and that type can be moved whole.")
	ReadOnlyMemory = define("read-only-memory",
		"Nothing is stored to memory that is read-only.")
	MemoryOperands = define("memory-operands",
		"The memory operands of an access suit its direction, its storage class and each other.")
	CopySize = define("copy-size",
		"The size of a copy is a positive integer, and in a shader a multiple of the smallest unit that can be stored.")
	AccessChain = define("access-chain",
		"An access chain's indexes lead from its base to the type that its result points to, in one storage class.")
	ArrayLength = define("array-length",
		"The length of an array is asked of the runtime array that ends a struct, and is an unsigned integer.")
	PointerComparison = define("pointer-comparison",
		"Pointers that are compared or subtracted are of one type, in a storage class where that has a meaning.")
	LogicalPointer = define("logical-pointer",
		"A logical pointer has no address, so only certain instructions produce one, use one or keep one in memory.")
	VariablePointer = define("variable-pointer",
		"A pointer chosen at run time stays clear of matrices and arrays of blocks, and within one buffer unless VariablePointers is declared.")
	CooperativeAccess = define("cooperative-access",
		"A cooperative load or store has the pointer, layout and stride that its extension requires.")
	DescriptorHeap = define("descriptor-heap",
		"A descriptor is read from the heap that holds its kind.")
)

// Rules of decorations and memory layout.
var (
	DecorationTarget = define("decoration-target",
		"A decoration is applied only to the kind of object, type or member that it is defined for.")
	DecorationForm = define("decoration-form",
		"A decoration is stated with the instruction that suits its parameters, and the parameters have permitted values.")
	DecorationConflict = define("decoration-conflict",
		"A target has a decoration only once, and never two that contradict each other.")
	DecorationMissing = define("decoration-missing",
		"A resource has the decorations that bind it: Block, DescriptorSet and Binding, as its storage class requires.")
	DecorationEnvironment = define("decoration-environment",
		"A decoration is one that the environment and the memory model permit.")
	Linkage = define("linkage",
		"What is imported has no body or initializer, a function without a body is imported, and an entry point has no linkage.")
	BlockNesting = define("block-nesting",
		"A block holds no other block, and a struct of built-ins holds only built-ins and is in no other struct.")
	ExplicitLayout = define("explicit-layout",
		"A type has offsets and strides where its storage class is laid out explicitly, and has none where it is not.")
	BlockLayout = define("block-layout",
		"Offsets and strides keep each member aligned and clear of the others, under the layout rules in force.")
)

// Rules of entry point interfaces and built-ins.
var (
	InterfaceList = define("interface-list",
		"An entry point lists the global variables that it uses, each once, and no more of a kind than its stage can have.")
	InterfaceLocation = define("interface-location",
		"Each user-defined input and output has a location, and no two share a component.")
	InterfaceVariable = define("interface-variable",
		"An input or output has the type and the interpolation decorations that its stage requires.")
	BuiltInType = define("builtin-type",
		"A built-in has the type that the environment gives it.")
	BuiltInStage = define("builtin-stage",
		"A built-in is used only in the execution models that have it, with any execution mode that it depends on.")
	BuiltInStorage = define("builtin-storage",
		"A built-in is an input or an output, as the environment defines for each stage.")
	BuiltInDeclaration = define("builtin-declaration",
		"A built-in is one that the environment has, declared once, with the decorations that go with it.")
	MeshShading = define("mesh-shading",
		"Mesh and task instructions run in their own stage with 32-bit unsigned counts, and mesh outputs are arrays that are only written.")
)
