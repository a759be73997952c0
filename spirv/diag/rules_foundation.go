package diag

// Rules that every other rule for a SPIR-V module relies on.
var (
	ModuleMemoryModel = defineFixed("memory-model-count", "A module has exactly one OpMemoryModel.")
	FunctionLayout    = defineFixed("function-layout", "A function is OpFunction, its parameters, blocks that each run from OpLabel to one terminator, and OpFunctionEnd. Executable instructions appear only in blocks.")
	IDBound           = defineFixed("id-bound", "Every id is below the bound in the header.")
	IDRedefined       = defineFixed("id-redefined", "Each id is the result of only one instruction.")
	IDUndefined       = defineFixed("id-undefined", "Every id that is used is the result of some instruction.")
	ForwardReference  = defineFixed("forward-reference", "An id is defined before it is used, except by branches, phis, calls, annotations and the like.")
	IDKind            = defineFixed("id-kind", "An operand names the kind of thing that its instruction expects: a type, a value, a function, or a label of the same function.")
	TypeDeclaration   = defineFixed("type-declaration", "A type is made of parts that suit it, in a size that exists.")
	DuplicateType     = defineFixed("duplicate-type", "Only aggregate and pointer types may be declared twice with the same operands.")
)
