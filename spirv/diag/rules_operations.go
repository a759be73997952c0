package diag

// Rules on the operands and results of instructions that compute something.
var (
	ResultType = define("result-type",
		"An instruction's result has a type that the instruction can produce.")
	OperandType = define("operand-type",
		"Each operand has a type that its instruction takes, and agrees with the result and the other operands.")
	OperandConstant = define("operand-constant",
		"An operand that must be known before the module runs comes from a constant instruction.")
	OperandValue = define("operand-value",
		"A literal or constant operand has one of the values that its instruction takes.")
	OperandCount = define("operand-count",
		"An instruction has as many operands as its types and its other operands call for.")
	CompositeIndex = define("composite-index",
		"The literal indexes into a composite lead to a part that exists.")
	PointerConversion = define("pointer-conversion",
		"A conversion of a pointer suits the addressing model, and goes between storage classes that allow it.")
	BitcastStorage = register(Rule{ID: "bitcast-storage", Default: Warning,
		Summary: "OpBitcast keeps a pointer's storage class. The specification demands it, but modules that other tools accept break it."})
	InstructionStage = define("instruction-stage",
		"An instruction is reached only from entry points whose execution model and modes provide it.")
	ReservedInstruction = define("reserved-instruction",
		"An instruction that the specification reserves is not used.")
	ExecutionScope = define("execution-scope",
		"An execution scope is a 32-bit integer, constant in a shader, that the instruction, stage and environment allow.")
	MemoryScope = define("memory-scope",
		"A memory scope is a 32-bit integer, constant in a shader, that the stage and environment allow.")
	MemorySemantics = define("memory-semantics",
		"Memory semantics name at most one order, which suits the instruction, the other flags and the environment.")
	AtomicStorage = define("atomic-storage",
		"An atomic instruction accesses a storage class that supports atomics in the environment.")
	ImageType = define("image-type",
		"The parameters of an image or sampled image type agree with each other and with the environment.")
	ImageAccess = define("image-access",
		"An image instruction is given an image whose dimension, sampling and format it supports.")
	ImageOperands = define("image-operands",
		"Optional image operands suit the instruction, the image and each other.")
	SampledImageUse = define("sampled-image-use",
		"The result of OpSampledImage goes straight to an image instruction in the same block.")
	ImageProcessing = define("image-processing",
		"QCOM's image processing takes textures and samplers that are decorated for it, and nothing else uses them.")
	CooperativeShape = define("cooperative-shape",
		"The scopes, sizes and uses of cooperative matrices and vectors fit the operation and each other.")
	TensorShape = define("tensor-shape",
		"A tensor type's rank and shape are positive constants that agree.")
)
