package metadata

import (
	"math/bits"
	"sync"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/spirv"
)

// A kind is a set of the things that an operand of a debug-info instruction may be.
type kind uint32

const (
	aString kind = 1 << iota
	aWord
	aSpecWord
	aNumber
	aConstant
	anInteger
	aVariable
	aParameter
	aFunction
	theVoidType
	aDebugType
	aBasicType
	aVectorType
	aFunctionType
	aComposite
	aMember
	anInheritance
	aTemplateParameter
	aScope
	aSource
	aDebugFunction
	aDeclaration
	aLocalVariable
	aGlobalVariable
	anInlinedAt
	anExpression
	anOperation
	aCompilationUnit
	noInfo

	// unchecked stands for an operand that may be anything.
	unchecked kind = 0
)

var kindNames = [...]string{
	"an OpString", "a 32-bit unsigned OpConstant", "a 32-bit unsigned specialization constant", "an OpConstant", "a constant", "a scalar integer",
	"a variable", "a function parameter", "an OpFunction", "OpTypeVoid",
	"a debug type", "a DebugTypeBasic", "a DebugTypeVector", "a DebugTypeFunction", "a DebugTypeComposite", "a DebugTypeMember", "a DebugTypeInheritance",
	"a template parameter", "a lexical scope", "a DebugSource", "a DebugFunction", "a DebugFunctionDeclaration",
	"a DebugLocalVariable", "a DebugGlobalVariable", "a DebugInlinedAt", "a DebugExpression", "a DebugOperation", "a DebugCompilationUnit", "DebugInfoNone",
}

func (k kind) String() string {
	var names []string
	for ; k != 0; k &= k - 1 {
		names = append(names, kindNames[bits.TrailingZeros32(uint32(k))])
	}
	return prose.OneOf(names)
}

// kindOf returns all that id is.
func (k call) kindOf(id spirv.ID) (is kind) {
	def := k.Def(id)
	switch def.Op {
	case grammar.OpString:
		return aString
	case grammar.OpVariable, grammar.OpUntypedVariableKHR:
		return aVariable
	case grammar.OpFunction:
		return aFunction
	case grammar.OpTypeVoid:
		return theVoidType
	case grammar.OpFunctionParameter:
		is = aParameter
	}
	if set, op := k.Extended(def); set == k.set {
		return debugKind(op)
	}
	t := k.ResultType(def)
	if t.Op == grammar.OpTypeInt {
		is |= anInteger
	}
	switch word := t.IsInt(32) && !t.Signed; {
	case word && def.Op == grammar.OpConstant:
		return is | aConstant | aNumber | aWord
	case def.Op == grammar.OpConstant:
		return is | aConstant | aNumber
	case word && facts.IsSpecConstant(def.Op):
		return is | aConstant | aSpecWord
	case facts.IsConstant(def.Op):
		return is | aConstant
	}
	return is
}

// debugKind relies on the sets giving an instruction that they share the same number.
func debugKind(op grammar.ExtOp) kind {
	switch op {
	case grammar.ShaderDebugInfoNone:
		return noInfo | aDebugType
	case grammar.ShaderDebugCompilationUnit:
		return aScope | aCompilationUnit
	case grammar.ShaderDebugTypeBasic:
		return aDebugType | aBasicType
	case grammar.ShaderDebugTypeVector:
		return aDebugType | aVectorType
	case grammar.ShaderDebugTypeFunction:
		return aDebugType | aFunctionType
	case grammar.ShaderDebugTypeComposite:
		return aDebugType | aComposite | aScope
	case grammar.ShaderDebugTypeMember:
		return aDebugType | aMember
	case grammar.ShaderDebugTypeInheritance:
		return aDebugType | anInheritance
	case grammar.ShaderDebugTypePointer, grammar.ShaderDebugTypeQualifier, grammar.ShaderDebugTypeArray, grammar.ShaderDebugTypedef, grammar.ShaderDebugTypeEnum,
		grammar.ShaderDebugTypePtrToMember, grammar.ShaderDebugTypeTemplate, grammar.ShaderDebugTypeMatrix, grammar.ShaderDebugTypeVectorIdEXT, grammar.ShaderDebugTypeCooperativeMatrixKHR:
		return aDebugType
	case grammar.ShaderDebugTypeTemplateParameter, grammar.ShaderDebugTypeTemplateTemplateParameter, grammar.ShaderDebugTypeTemplateParameterPack:
		return aTemplateParameter
	case grammar.ShaderDebugFunction:
		return aScope | aDebugFunction
	case grammar.ShaderDebugLexicalBlock, grammar.ShaderDebugLexicalBlockDiscriminator, grammar.KernelDebugModuleINTEL:
		return aScope
	}
	return [...]kind{
		grammar.ShaderDebugFunctionDeclaration: aDeclaration, grammar.ShaderDebugSource: aSource, grammar.ShaderDebugInlinedAt: anInlinedAt,
		grammar.ShaderDebugLocalVariable: aLocalVariable, grammar.ShaderDebugGlobalVariable: aGlobalVariable,
		grammar.ShaderDebugExpression: anExpression, grammar.ShaderDebugOperation: anOperation, grammar.ShaderDebugSource + 1: 0,
	}[min(op, grammar.ShaderDebugSource+1)]
}

const (
	aTypeOrParameter = aDebugType | aTemplateParameter
	aCount           = aConstant | aLocalVariable | aGlobalVariable
)

// usualKind goes by an operand's name in the grammar.
func usualKind(name string) kind {
	switch name {
	case "Name", "Linkage Name", "File", "Text", "Identifier", "Path", "Compiler Signature", "Command-line Arguments":
		return aString
	case "Version", "DWARF Version", "Language", "Encoding", "FPEncoding", "Flags", "Storage Class", "Type Qualifier", "Component Count", "Vector Count", "Tag",
		"Line", "Column", "Scope Line", "Line Start", "Line End", "Column Start", "Column End", "Arg Number", "OpCode":
		return aWord
	case "Size", "Offset", "Value":
		return aNumber
	case "Source":
		return aSource
	case "Parent", "Scope":
		return aScope
	case "Base Type", "Underlying Type", "Actual Type":
		return aDebugType
	case "Type", "Parameter Types":
		return aTypeOrParameter
	case "Return Type":
		return aTypeOrParameter | theVoidType
	case "Component Type":
		return aBasicType
	case "Vector Type":
		return aVectorType
	case "Component Counts":
		return aCount
	case "Rows", "Columns", "Use":
		return aWord | aSpecWord
	case "Members":
		return aMember | aDebugFunction | anInheritance
	case "Static Member Declaration":
		return aMember
	case "Child":
		return aComposite
	case "Target":
		return aComposite | aDebugFunction
	case "Parameters":
		return aTemplateParameter
	case "Declaration":
		return aDeclaration
	case "Inlined", "Inlined At":
		return anInlinedAt
	case "Local Variable":
		return aLocalVariable
	case "Expression":
		return anExpression
	case "Indexes":
		return anInteger | aLocalVariable | aGlobalVariable
	case "Definition":
		return aFunction
	case "Entry Point":
		return aDebugFunction
	case "Compilation Unit":
		return aCompilationUnit
	}
	return unchecked
}

type operandOf struct {
	op   grammar.ExtOp
	name string
}

// unusualKinds are the operands that differ from others of their name.
var unusualKinds = [...]struct {
	operandOf
	kind kind
}{
	{operandOf{grammar.ShaderDebugTypeVector, "Base Type"}, aBasicType},
	{operandOf{grammar.ShaderDebugTypeComposite, "Size"}, aNumber | noInfo},
	{operandOf{grammar.ShaderDebugTypeMember, "Parent"}, aComposite},
	{operandOf{grammar.ShaderDebugTypeInheritance, "Parent"}, aComposite},
	{operandOf{grammar.ShaderDebugTypePtrToMember, "Parent"}, unchecked},
	{operandOf{grammar.ShaderDebugTypeTemplateParameter, "Value"}, aConstant | noInfo},
	{operandOf{grammar.ShaderDebugTypeVectorIdEXT, "Component Count"}, aWord | aSpecWord},
	{operandOf{grammar.ShaderDebugTypeCooperativeMatrixKHR, "Scope"}, aWord | aSpecWord},
	{operandOf{grammar.ShaderDebugGlobalVariable, "Type"}, aDebugType},
	{operandOf{grammar.ShaderDebugGlobalVariable, "Variable"}, aVariable | aConstant | noInfo},
	{operandOf{grammar.ShaderDebugFunction, "Type"}, aFunctionType},
	{operandOf{grammar.ShaderDebugFunction, "Function"}, aFunction | noInfo},
	{operandOf{grammar.ShaderDebugFunctionDeclaration, "Type"}, aFunctionType},
	{operandOf{grammar.ShaderDebugFunctionDefinition, "Function"}, aDebugFunction},
	{operandOf{grammar.ShaderDebugDeclare, "Variable"}, aVariable | aParameter | noInfo},
	{operandOf{grammar.ShaderDebugValue, "Value"}, unchecked},
	{operandOf{grammar.ShaderDebugExpression, "Operands ..."}, anOperation},
	{operandOf{grammar.ShaderDebugOperation, "Operands ..."}, aWord},
}

// operandKinds holds, by instruction, what each operand in the grammar may be.
type operandKinds map[*grammar.Instruction][]kind

var debugOperands = sync.OnceValue(func() operandKinds {
	table := operandKinds{}
	for _, set := range [...]grammar.ExtSet{grammar.KernelDebugSet, grammar.ShaderDebugSet} {
		for i := range set.Instructions() {
			info := &set.Instructions()[i]
			for _, operand := range info.Operands {
				table[info] = append(table[info], kindOfOperand(grammar.ExtOp(info.Opcode), operand))
			}
		}
	}
	return table
})

// isFreeForm reports whether producers disagree on an instruction's operands, so that nothing can be said of them.
func isFreeForm(op grammar.ExtOp) bool {
	switch op {
	case grammar.ShaderDebugImportedEntity, grammar.KernelDebugModuleINTEL, grammar.ShaderDebugMacroDef, grammar.ShaderDebugMacroUndef,
		grammar.ShaderDebugTypeTemplateTemplateParameter, grammar.ShaderDebugTypeTemplateParameterPack,
		grammar.ShaderDebugLexicalBlockDiscriminator, grammar.ShaderDebugInlinedVariable:
		return true
	}
	return false
}

func kindOfOperand(op grammar.ExtOp, operand grammar.Operand) kind {
	if !operand.Kind.IsID() || isFreeForm(op) {
		return unchecked
	}
	for _, unusual := range unusualKinds {
		if unusual.operandOf == (operandOf{op, operand.Name}) {
			return unusual.kind
		}
	}
	return usualKind(operand.Name)
}
