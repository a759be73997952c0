package bitcode

import (
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// These are the names of DWARF 5 and of LLVM's own enums. Text may give any other value as a number.
var (
	dwarfTags = [...]string{
		0x1: "array_type", "class_type", "entry_point", "enumeration_type", "formal_parameter", 0x8: "imported_declaration",
		0xa: "label", "lexical_block", 0xd: "member", 0xf: "pointer_type", "reference_type", "compile_unit", "string_type",
		"structure_type", 0x15: "subroutine_type", "typedef", "union_type", "unspecified_parameters", "variant", "common_block",
		"common_inclusion", "inheritance", "inlined_subroutine", "module", "ptr_to_member_type", "set_type", "subrange_type",
		"with_stmt", "access_declaration", "base_type", "catch_block", "const_type", "constant", "enumerator", "file_type",
		"friend", "namelist", "namelist_item", "packed_type", "subprogram", "template_type_parameter", "template_value_parameter",
		"thrown_type", "try_block", "variant_part", "variable", "volatile_type", "dwarf_procedure", "restrict_type",
		"interface_type", "namespace", "imported_module", "unspecified_type", "partial_unit", "imported_unit", 0x3f: "condition",
		"shared_type", "type_unit", "rvalue_reference_type", "template_alias", "coarray_type", "generic_subrange", "dynamic_type",
		"atomic_type", "call_site", "call_site_parameter", "skeleton_unit", "immutable_type",
	}
	dwarfEncodings = [...]string{
		0x1: "address", "boolean", "complex_float", "float", "signed", "signed_char", "unsigned", "unsigned_char",
		"imaginary_float", "packed_decimal", "numeric_string", "edited", "signed_fixed", "unsigned_fixed", "decimal_float", "UTF",
		"UCS", "ASCII",
	}
	dwarfLanguages = [...]string{
		0x1: "C89", "C", "Ada83", "C_plus_plus", "Cobol74", "Cobol85", "Fortran77", "Fortran90", "Pascal83", "Modula2", "Java",
		"C99", "Ada95", "Fortran95", "PLI", "ObjC", "ObjC_plus_plus", "UPC", "D", "Python", "OpenCL", "Go", "Modula3", "Haskell",
		"C_plus_plus_03", "C_plus_plus_11", "OCaml", "Rust", "C11", "Swift", "Julia", "Dylan", "C_plus_plus_14", "Fortran03",
		"Fortran08", "RenderScript", "BLISS", "Kotlin", "Zig", "Crystal", 0x2a: "C_plus_plus_17", "C_plus_plus_20", "C17",
		"Fortran18", "Ada2005", "Ada2012", "HIP", "Assembly", "C_sharp", "Mojo", "GLSL", "GLSL_ES", "HLSL", "OpenCL_CPP",
		"CPP_for_OpenCL", "SYCL", 0x3d: "Metal",
	}
	macroTypes      = [...]string{1: "define", "undef", "start_file", "end_file"}
	checksumKinds   = [...]string{1: "MD5", "SHA1", "SHA256"}
	emissionKinds   = [...]string{"NoDebug", "FullDebug", "LineTablesOnly", "DebugDirectivesOnly"}
	nameTableKinds  = [...]string{"Default", "GNU", "None", "Apple"}
	fixedPointKinds = [...]string{"Binary", "Decimal", "Rational"}

	// Bits with no name here are fields of several bits, or rare.
	debugFlags = [...]string{
		2: "FwdDecl", "AppleBlock", 5: "Virtual", "Artificial", "Explicit", "Prototyped", "ObjcClassComplete", "ObjectPointer",
		"Vector", "StaticMember", "LValueReference", "RValueReference", "ExportSymbols", 18: "IntroducedVirtual", "BitField",
		"NoReturn", 22: "TypePassByValue", "TypePassByReference", "EnumClass", "Thunk", "NonTrivial", "BigEndian",
		"LittleEndian", "AllCallsDescribed",
	}
	subprogramFlags = [...]string{
		"Virtual", "PureVirtual", "LocalToUnit", "Definition", "Optimized", "Pure", "Elemental", "Recursive", "MainSubprogram", "Deleted",
	}
)

func enumLiteral(prefix string, table []string, n uint64) string {
	if name := nameIn(table, n); name != "" {
		return prefix + name
	}
	return unsigned(n)
}

func flagsLiteral(prefix string, table []string, n uint64) string {
	var parts []string
	for bit, name := range table {
		if name != "" && n>>bit&1 != 0 {
			parts, n = append(parts, prefix+name), n&^(1<<bit)
		}
	}
	if n != 0 || len(parts) == 0 {
		parts = append(parts, unsigned(n))
	}
	return strings.Join(parts, " | ")
}

// expressionOps are the operations that LLVM allows in a DIExpression, other than the numbered literals and registers.
var expressionOps = [...]struct {
	code     uint64
	name     string
	operands int
}{
	{0x06, "deref", 0}, {0x10, "constu", 1}, {0x11, "consts", 1}, {0x12, "dup", 0}, {0x14, "over", 0}, {0x16, "swap", 0},
	{0x18, "xderef", 0}, {0x1a, "and", 0}, {0x1b, "div", 0}, {0x1c, "minus", 0}, {0x1d, "mod", 0}, {0x1e, "mul", 0},
	{0x20, "not", 0}, {0x21, "or", 0}, {0x22, "plus", 0}, {0x23, "plus_uconst", 1}, {0x24, "shl", 0}, {0x25, "shr", 0},
	{0x26, "shra", 0}, {0x27, "xor", 0}, {0x29, "eq", 0}, {0x2a, "ge", 0}, {0x2b, "gt", 0}, {0x2c, "le", 0}, {0x2d, "lt", 0},
	{0x2e, "ne", 0}, {0x94, "deref_size", 1}, {0x97, "push_object_address", 0}, {0x9f, "stack_value", 0},
	{0x1000, "LLVM_fragment", 2}, {0x1001, "LLVM_convert", 2}, {0x1002, "LLVM_tag_offset", 1}, {0x1003, "LLVM_entry_value", 1},
	{0x1004, "LLVM_implicit_pointer", 0}, {0x1005, "LLVM_arg", 1}, {0x1006, "LLVM_extract_bits_sext", 2},
	{0x1007, "LLVM_extract_bits_zext", 2},
}

// expressionFields names each operation up to the first that it does not know, whose operands it cannot tell from operations.
func expressionFields(elements []uint64) []ir.Field {
	fields := make([]ir.Field, len(elements))
	nextOp := 0
	for i, element := range elements {
		fields[i].Literal = unsigned(element)
		for _, op := range expressionOps {
			if i == nextOp && op.code == element {
				fields[i].Literal, nextOp = "DW_OP_"+op.name, i+1+op.operands
			}
		}
	}
	return fields
}
