package metadata

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/prose"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// The versions of NonSemantic.Shader.DebugInfo that the grammar describes.
const (
	firstShaderDebugInfo  = 100
	newestShaderDebugInfo = 101
)

const maxDebugComponents = 4

// unknownDebugInstruction stands for one that a later version of the shader set may add.
var unknownDebugInstruction = grammar.Instruction{Name: "a debug-info instruction"}

func checkDebugInfo(k call) {
	if k.info == nil {
		k.info = &unknownDebugInstruction
	}
	if !k.checkPlace() || k.set == grammar.LegacyDebugSet || !k.checkVersion() {
		return
	}
	before := k.Errors()
	if k.checkOperandKinds(); k.Errors() != before {
		return
	}
	switch k.op {
	case grammar.ShaderDebugTypeVector, grammar.ShaderDebugTypeMatrix:
		if count := k.number(1); count < 1 || count > maxDebugComponents && !k.hasLongVectors() {
			k.Errorf(k.inst, diag.DebugInfo, "the %s of %s must be from 1 to %d, not %d", k.info.Operands[1].Name, k.info.Name, maxDebugComponents, count)
		}
	case grammar.ShaderDebugTypeArray:
		k.checkCounts()
	case grammar.ShaderDebugTypeEnum:
		k.checkEnumerators()
	case grammar.ShaderDebugTypeInheritance:
		k.checkInheritance()
	case grammar.ShaderDebugFunctionDefinition:
		k.checkDefinition()
	case grammar.ShaderDebugValue:
		k.checkIndexes()
	}
	k.checkRange()
}

func (k call) hasLongVectors() bool {
	return k.op == grammar.ShaderDebugTypeVector && (k.Has(grammar.CapabilityVector16) || k.Has(grammar.CapabilityLongVectorEXT))
}

// number returns an argument that is a literal in one set and a constant in the other, or 0 for position -1.
func (k call) number(position int) uint64 {
	if position < 0 {
		return 0
	}
	if !k.info.Operands[position].Kind.IsID() {
		return uint64(k.argument(position))
	}
	value, _ := k.Uint(k.argument(position))
	return value
}

func (k call) checkPlace() bool {
	local := false
	switch k.op {
	case grammar.ShaderDebugScope, grammar.ShaderDebugNoScope, grammar.ShaderDebugDeclare, grammar.ShaderDebugValue:
		local = true
	case grammar.ShaderDebugLine, grammar.ShaderDebugNoLine, grammar.ShaderDebugFunctionDefinition:
		local = k.set == grammar.ShaderDebugSet
	}
	switch {
	case local && k.Function == graph.None:
		k.Errorf(k.inst, diag.DebugInfoPlace, "%s must be in a function", k.info.Name)
		return false
	case !local && k.inst.Index > k.FirstFunction():
		k.Errorf(k.inst, diag.DebugInfoPlace, "%s must come before the first function", k.info.Name)
		return false
	}
	return true
}

// checkVersion reports whether the instruction has a shape that can be checked further.
func (k call) checkVersion() bool {
	version := k.version()
	if k.op >= grammar.ShaderDebugTypeVectorIdEXT && k.info != &unknownDebugInstruction && version == firstShaderDebugInfo {
		k.Errorf(k.inst, diag.NonSemanticSet, "%s needs version %d of %v, but the module imports version %d", k.info.Name, newestShaderDebugInfo, k.set, version)
		return false
	}
	return k.checkShape()
}

func (k call) checkOperandKinds() {
	kinds := debugOperands()[k.info]
	for position, listed := range k.listed {
		k.expect(position, k.info.Operands[listed].Name, kinds[listed])
	}
}

func (k call) expect(position int, name string, want kind) {
	if id := k.argument(position); want != unchecked && k.kindOf(id)&want == 0 {
		k.Errorf(k.inst, diag.DebugInfo, "the operand %s of %s must be %v, but %v is %s", name, k.info.Name, want, id, k.describe(id))
	}
}

func (k call) describe(id spirv.ID) string {
	if other, ok := k.other(id); ok {
		return prose.WithArticle(other.info.Name)
	}
	return prose.WithArticle(k.DefOp(id).String())
}

// checkCounts checks the dimensions of an array, each of which is a constant or the variable that holds it.
func (k call) checkCounts() {
	for position := 1; position < k.count(); position++ {
		id := k.argument(position)
		valid := (k.TypeOf(id).IsInt(32) || k.TypeOf(id).IsInt(64)) && (k.DefOp(id) == grammar.OpConstant || k.set == grammar.ShaderDebugSet)
		if variable, ok := k.other(id); ok {
			size, encoding := variable.basicType()
			valid = (size == 32 || size == 64) && encoding == unsignedEncoding
		}
		// Only the shader set writes an array of unknown length, as 0.
		if count, known := k.Uint(id); !valid || known && count == 0 && k.set != grammar.ShaderDebugSet {
			k.Errorf(k.inst, diag.DebugInfo, "the count %v must be a positive 32-bit or 64-bit integer constant, or a variable of such an unsigned type", id)
		}
	}
}

// The operands of DebugTypeBasic.
const (
	basicSize = iota + 1
	basicEncoding
)

// basicType returns the size and encoding of a debug variable's type, which are 0 unless it is a DebugTypeBasic.
func (k call) basicType() (size, encoding uint64) {
	t, ok := k.other(k.named("Type"))
	if !ok || t.op != grammar.ShaderDebugTypeBasic {
		return 0, 0
	}
	return t.number(basicSize), t.number(basicEncoding)
}

// These values are the same in both sets.
const (
	signedEncoding   = 4
	unsignedEncoding = 6
	unionTag         = 2
)

func (k call) checkEnumerators() {
	if size, known := k.Uint(k.named("Size")); known && size == 0 || k.TypeOf(k.named("Size")).Op != grammar.OpTypeInt {
		k.Errorf(k.inst, diag.DebugInfo, "the operand Size of %s must be a positive integer", k.info.Name)
	}
	first := len(k.info.Operands) - 1
	if (k.count()-first)%2 != 0 {
		k.Errorf(k.inst, diag.DebugInfo, "the last enumerator of %s has no name", k.info.Name)
	}
	for position := first; position+1 < k.count(); position += 2 {
		k.expect(position, "Value", aNumber)
		k.expect(position+1, "Name", aString)
	}
}

func (k call) checkInheritance() {
	const tagPosition = 1
	for _, name := range [...]string{"Child", "Parent"} {
		if composite, ok := k.other(k.named(name)); ok && composite.number(tagPosition) >= unionTag {
			k.Errorf(k.inst, diag.DebugInfo, "the operand %s of %s must be a class or a struct, not a union", name, k.info.Name)
		}
	}
}

// entryBlockEnd is where the first block of one function ends. Each worker remembers the last that it found.
type entryBlockEnd struct {
	function spirv.ID
	at       spirv.Index
}

func (k call) checkDefinition() {
	f, end := k.Functions[k.Function], check.Scratch[entryBlockEnd](k.Context)
	if end.function != f.ID {
		for *end = (entryBlockEnd{f.ID, f.Start}); end.at < f.End && !foundation.Opcodes().IsTerminator(k.Op(end.at)); {
			end.at++
		}
	}
	switch definition := k.named("Definition"); {
	case definition != f.ID:
		k.Errorf(k.inst, diag.DebugInfoPlace, "%s names the function %v, but is in %v", k.info.Name, definition, f.ID)
	case k.inst.Index > end.at:
		k.Errorf(k.inst, diag.DebugInfoPlace, "%s must be in its function's first block", k.info.Name)
	}
}

// checkIndexes checks that each debug variable among the indexes of DebugValue is an integer.
func (k call) checkIndexes() {
	for position := len(k.info.Operands) - 1; position < k.count(); position++ {
		if variable, ok := k.other(k.argument(position)); ok {
			if _, encoding := variable.basicType(); encoding != signedEncoding && encoding != unsignedEncoding {
				k.Errorf(k.inst, diag.DebugInfo, "the index %v must be a variable of an integer type", k.argument(position))
			}
		}
	}
}
