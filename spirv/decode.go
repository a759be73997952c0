package spirv

import (
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A decoder fills a module's tables in one pass, and checks each instruction against the grammar.
type decoder struct {
	*Module
	faults diag.List

	// The instruction being decoded: the words from start up to end, of which at is the next.
	op             grammar.Op
	start, at, end int
}

func decode(m *Module) diag.List {
	d := decoder{Module: m}
	// Counting takes a pass, which a Reader's table can do without once it would hold instructions of the usual length.
	const usualWords = 4
	if m.entries = m.entries[:0]; cap(m.entries) < len(m.Words)/usualWords {
		m.entries = slices.Grow(m.entries, countInstructions(m.Words)+1+m.spare)
	}
	m.kinds = scratch.Cleared(m.kinds, len(m.Words)+m.spare)[:len(m.Words)]
	// Real modules use most ids below their bound. The rest of a sparse one go in a map.
	m.definitions = scratch.Cleared(m.definitions, min(int(m.Bound()), len(m.Words)+1024))
	for d.start = HeaderWords; d.start < len(m.Words) && len(d.faults) < diag.MaxDiagnostics; d.start = d.end {
		first := m.Words[d.start]
		d.op, d.at, d.end = grammar.Op(first), d.start+1, d.start+int(first>>16)
		m.entries = append(m.entries, entry{offset: uint32(d.start), op: d.op, leading: 1})
		if d.end == d.start || d.end > len(m.Words) {
			d.fail("%v claims a length of %d words, and %d are left", d.op, first>>16, len(m.Words)-d.start)
			break
		}
		d.instruction()
	}
	m.entries = append(m.entries, entry{offset: uint32(len(m.Words))})
	d.endFunction(m.Len())
	return d.faults
}

func countInstructions(words []uint32) (count int) {
	for at := HeaderWords; at < len(words) && words[at]>>16 != 0; at += int(words[at] >> 16) {
		count++
	}
	return count
}

func (d *decoder) index() Index { return Index(len(d.entries) - 1) }

func (d *decoder) fail(format string, args ...any) bool {
	fault := diag.New(diag.BinaryFormat, format, args...)
	fault.Instruction = int(d.index()) + 1
	if d.Origin != nil {
		d.Origin.Locate(fault, d.index())
	} else {
		fault.Note("the instruction starts at byte %#x", 4*d.start)
	}
	d.faults = append(d.faults, fault)
	return false
}

// failUnknown is for what a newer grammar might have.
func (d *decoder) failUnknown(format string, args ...any) bool {
	if !d.keepUnknown {
		return d.fail(format, args...)
	}
	d.entries[d.index()] = entry{offset: uint32(d.start), op: grammar.OpNop, leading: 1}
	return false
}

// failUnlessCascade is for a fault that may only follow from an earlier instruction that could not be read.
func (d *decoder) failUnlessCascade(format string, args ...any) bool {
	return len(d.faults) == 0 && d.fail(format, args...)
}

func (d *decoder) instruction() {
	info := d.op.Info()
	if info.Name == "" {
		d.failUnknown("%v is not in the grammar of SPIRV-Headers %s", d.op, grammar.Release)
		return
	}
	d.contains[d.op.Index()/64] |= 1 << (d.op.Index() % 64)
	rest, ok := d.leadingIDs(info)
	if !ok || len(rest) > 0 && !d.operands(rest) {
		return
	}
	result := ID(d.Words[d.start+int(d.entries[d.index()].leading)-1])
	if d.at < d.end {
		d.fail("%v has %d words, but its operands end after %d", d.op, d.end-d.start, d.at-d.start)
		return
	}
	if info.HasResult {
		d.define(result)
	}
	switch d.op {
	case grammar.OpFunction:
		d.endFunction(d.index())
		d.Functions = append(d.Functions, Function{ID: result, Start: d.index()})
	case grammar.OpFunctionEnd:
		d.endFunction(d.index() + 1)
	case grammar.OpExtInstImport:
		d.importSet()
	}
}

// leadingIDs decodes the result type, the result, and if nothing is wrong with them the ids that follow. It returns the other operands.
func (d *decoder) leadingIDs(info *grammar.Instruction) (rest []grammar.Operand, ok bool) {
	if info.HasType && !d.plainID(grammar.KindIdResultType) && !d.id(grammar.KindIdResultType, "Result Type") ||
		info.HasResult && !d.plainID(grammar.KindIdResult) && !d.id(grammar.KindIdResult, "Result") {
		return nil, false
	}
	d.entries[d.index()].leading = uint8(d.at - d.start)
	words := d.Words[d.at:min(d.at+int(info.PlainIDs), d.end)]
	kinds := d.kinds[d.at:][:len(words)]
	for i, word := range words {
		if word == 0 {
			return info.Operands, true
		}
		kinds[i] = grammar.KindIdRef
	}
	d.at += len(words)
	return info.Operands[len(words):], true
}

// plainID is id without the report of a fault, which keeps it small enough to inline.
func (d *decoder) plainID(kind grammar.Kind) bool {
	if d.at == d.end || d.Words[d.at] == 0 {
		return false
	}
	d.kinds[d.at] = kind
	d.at++
	return true
}

func (d *decoder) define(id ID) {
	switch {
	case d.DefIndex(id) != NoIndex:
	case int(id) < len(d.definitions):
		d.definitions[id] = d.index() + 1
	case d.sparse == nil:
		d.sparse = map[ID]Index{id: d.index() + 1}
	default:
		d.sparse[id] = d.index() + 1
	}
}

func (d *decoder) endFunction(end Index) {
	if last := len(d.Functions) - 1; last >= 0 && d.Functions[last].End == 0 {
		d.Functions[last].End = end
	}
}

func (d *decoder) importSet() {
	name := AppendText(make([]byte, 0, 32), d.Words[d.start+2:d.end])
	set := grammar.ExtSetNamed(string(name))
	if set == grammar.UnknownSet {
		d.fail("the extended instruction set %q is unknown", string(name))
	}
	d.imports = append(append(d.imports, make([]grammar.ExtSet, int(d.index())-len(d.imports))...), set)
}

func (d *decoder) operands(list []grammar.Operand) bool {
	for i := range list {
		operand := &list[i]
		for again := operand.Count == grammar.One || d.at < d.end; again; again = operand.Count == grammar.Many && d.at < d.end {
			if (!operand.Kind.IsID() || !d.plainID(operand.Kind)) && !d.operand(operand.Kind, operand.Name) {
				return false
			}
		}
	}
	return true
}

// take marks the next words as one operand.
func (d *decoder) take(kind grammar.Kind, words int, name string) bool {
	if d.at+words > d.end {
		return d.fail("%v ends before the end of its operand %q", d.op, name)
	}
	d.kinds[d.at] = kind
	d.at += words
	return true
}

func (d *decoder) id(kind grammar.Kind, name string) bool {
	return d.take(kind, 1, name) && (d.Words[d.at-1] != 0 || d.fail("the operand %q of %v is 0, which is not an id", name, d.op))
}

func (d *decoder) operand(kind grammar.Kind, name string) bool {
	switch kind.Category() {
	case grammar.ID:
		return d.id(kind, name)
	case grammar.Pair:
		first, second := kind.Halves()
		return d.operand(first, name) && d.operand(second, name)
	case grammar.Enum:
		return d.take(kind, 1, name) && d.enumerant(kind, d.Words[d.at-1])
	case grammar.Mask:
		return d.take(kind, 1, name) && d.mask(kind, d.Words[d.at-1])
	}
	switch kind {
	case grammar.KindLiteralString:
		return d.take(kind, stringWords(d.Words[d.at:d.end]), name)
	case grammar.KindLiteralContextDependentNumber:
		return d.number(name)
	case grammar.KindLiteralExtInstInteger:
		return d.take(kind, 1, name) && d.extended(ID(d.Words[d.at-2]), grammar.ExtOp(d.Words[d.at-1]))
	case grammar.KindLiteralSpecConstantOpInteger:
		return d.take(kind, 1, name) && d.specConstantOp(d.Words[d.at-1])
	}
	return d.take(kind, 1, name)
}

func (d *decoder) enumerant(kind grammar.Kind, value uint32) bool {
	e := kind.Enumerant(value)
	if e == nil {
		return d.failUnknown("%v has the unknown %v %d", d.op, kind, value)
	}
	return d.operands(e.Params)
}

func (d *decoder) mask(kind grammar.Kind, bits uint32) bool {
	for ; bits != 0; bits &= bits - 1 {
		if !d.enumerant(kind, bits&-bits) {
			return false
		}
	}
	return true
}

// number decodes the value of a constant or a switch case, whose width is that of a type declared earlier.
func (d *decoder) number(name string) bool {
	typeID := ID(d.Words[d.start+1])
	if d.op == grammar.OpSwitch {
		typeID = d.earlier(typeID).Type()
	}
	t := d.earlier(typeID)
	switch {
	case t.Op != grammar.OpTypeInt && d.op == grammar.OpSwitch:
		return d.failUnlessCascade("the selector of OpSwitch must be a scalar integer that is defined before it")
	case t.Op != grammar.OpTypeInt && t.Op != grammar.OpTypeFloat:
		return d.failUnlessCascade("the type of %v must be a scalar integer or float type that is declared before it", d.op)
	}
	return d.take(grammar.KindLiteralContextDependentNumber, max(1, (int(t.Operand(0))+31)/32), name)
}

// earlier is Def for use while the entries are incomplete.
func (d *decoder) earlier(id ID) Inst {
	if i := d.DefIndex(id); i != NoIndex && i < d.index() {
		return d.Inst(i)
	}
	return Inst{}
}

func (d *decoder) extended(setID ID, op grammar.ExtOp) bool {
	set := d.Imported(setID)
	if set == grammar.UnknownSet {
		return d.failUnlessCascade("the set of %v, id %d, is not an earlier OpExtInstImport", d.op, setID)
	}
	// A non-semantic instruction takes only ids, and a later version of its set may add more.
	if set.NonSemantic() {
		return true
	}
	info := set.Instruction(op)
	if info == nil {
		return d.failUnknown("%v has no instruction %d", set, op)
	}
	return d.operands(info.Operands) && (d.at == d.end || d.fail("%v %s has more operands than it takes", set, info.Name))
}

func (d *decoder) specConstantOp(opcode uint32) bool {
	if opcode > MaxInstWords || !AllowedInSpecConstant(grammar.Op(opcode)) {
		return d.fail("OpSpecConstantOp cannot perform opcode %d", opcode)
	}
	return d.operands(grammar.Op(opcode).Info().Operands)
}

var specConstantOps = [...]grammar.Op{
	grammar.OpSConvert, grammar.OpUConvert, grammar.OpFConvert, grammar.OpSNegate, grammar.OpNot,
	grammar.OpIAdd, grammar.OpISub, grammar.OpIMul, grammar.OpUDiv, grammar.OpSDiv, grammar.OpUMod, grammar.OpSRem, grammar.OpSMod,
	grammar.OpShiftRightLogical, grammar.OpShiftRightArithmetic, grammar.OpShiftLeftLogical,
	grammar.OpBitwiseOr, grammar.OpBitwiseXor, grammar.OpBitwiseAnd,
	grammar.OpVectorShuffle, grammar.OpCompositeExtract, grammar.OpCompositeInsert,
	grammar.OpLogicalOr, grammar.OpLogicalAnd, grammar.OpLogicalNot, grammar.OpLogicalEqual, grammar.OpLogicalNotEqual, grammar.OpSelect,
	grammar.OpIEqual, grammar.OpINotEqual, grammar.OpULessThan, grammar.OpSLessThan, grammar.OpUGreaterThan, grammar.OpSGreaterThan,
	grammar.OpULessThanEqual, grammar.OpSLessThanEqual, grammar.OpUGreaterThanEqual, grammar.OpSGreaterThanEqual,
	grammar.OpQuantizeToF16, grammar.OpConvertFToS, grammar.OpConvertSToF, grammar.OpConvertFToU, grammar.OpConvertUToF,
	grammar.OpConvertPtrToU, grammar.OpConvertUToPtr, grammar.OpGenericCastToPtr, grammar.OpPtrCastToGeneric, grammar.OpBitcast,
	grammar.OpFNegate, grammar.OpFAdd, grammar.OpFSub, grammar.OpFMul, grammar.OpFDiv, grammar.OpFRem, grammar.OpFMod,
	grammar.OpAccessChain, grammar.OpInBoundsAccessChain, grammar.OpPtrAccessChain, grammar.OpInBoundsPtrAccessChain,
	grammar.OpUntypedAccessChainKHR, grammar.OpUntypedInBoundsAccessChainKHR,
	grammar.OpUntypedPtrAccessChainKHR, grammar.OpUntypedInBoundsPtrAccessChainKHR,
	grammar.OpCooperativeMatrixLengthNV, grammar.OpCooperativeMatrixLengthKHR,
}

// AllowedInSpecConstant reports whether some module may name op in an OpSpecConstantOp.
func AllowedInSpecConstant(op grammar.Op) bool { return slices.Contains(specConstantOps[:], op) }
