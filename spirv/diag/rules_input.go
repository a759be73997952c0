package diag

// Rules for reading any input.
var (
	BinaryFormat   = defineFixed("binary-format", "A SPIR-V binary is a header followed by whole instructions that match the grammar.")
	AssemblySyntax = defineFixed("assembly-syntax", "SPIR-V assembly names known opcodes and gives each the operands that the grammar lists.")
	InputLimit     = defineFixed("input-limit", "An input stays within spvreq's limits of size and nesting.")
	InternalError  = defineFixed("internal-error", "spvreq itself failed. This is a bug in spvreq, not a fault of the input.")
	Unreadable     = defineFixed("unreadable", "Each input that is named exists and can be read.")
	InputKind      = defineFixed("input-kind", "An input is of a kind that the command takes: a SPIR-V binary, SPIR-V assembly or LLVM IR.")
)
