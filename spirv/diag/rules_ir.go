package diag

// Rules for LLVM IR.
var (
	IRSyntax      = defineFixed("ir-syntax", "LLVM IR text follows the syntax of the LLVM language reference.")
	IRBitcode     = defineFixed("ir-bitcode", "LLVM bitcode is complete, and its records refer to things that exist.")
	IRInvalid     = defineFixed("ir-invalid", "LLVM IR is well typed, each block ends in a terminator, and each definition dominates its uses.")
	IRUnsupported = defineFixed("ir-unsupported", "The IR uses only constructs that spvreq can express in a SPIR-V kernel module.")
	IRBuiltin     = defineFixed("ir-builtin", "A builtin or intrinsic is one that spvreq knows, called with the operands that it takes.")

	VolatileGlobalUse = define("volatile-global-use",
		"A genx_volatile global lives in address space 0, and is only loaded and stored as volatile, through any bitcasts.")
	TGSMOrigin = define("tgsm-origin",
		"In DXIL, a pointer in address space 3 leads through GEPs and bitcasts to one global.")
)
