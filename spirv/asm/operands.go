package asm

import (
	"math"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

func (a *assembler) operands(list []grammar.Operand) bool {
	for i := range list {
		operand := &list[i]
		for again := operand.Count == grammar.One || a.hasOptional(); again; again = operand.Count == grammar.Many && a.hasOptional() {
			if !a.operand(operand.Kind, operand.Name) {
				return false
			}
		}
	}
	return true
}

func (a *assembler) hasOptional() bool { return !a.raw && !a.atInstruction() }

func (a *assembler) operand(kind grammar.Kind, name string) bool {
	switch {
	case a.raw:
		return true
	case a.atInstruction():
		return a.fail(a.opcode, "%s lacks its operand %q", a.opcode.text, name)
	case a.token.text[0] == '!':
		a.raw = true
		return a.rawWord(a.take())
	}
	switch kind.Category() {
	case grammar.ID:
		return a.id(a.take())
	case grammar.Pair:
		first, second := kind.Halves()
		return a.operand(first, name) && a.operand(second, name)
	case grammar.Enum:
		t := a.take()
		e := a.enumerant(kind, t, t.text)
		return e != nil && a.word(e.Value) && a.operands(e.Params)
	case grammar.Mask:
		return a.mask(kind, a.take())
	}
	return a.literal(kind, a.take())
}

func (a *assembler) literal(kind grammar.Kind, t token) bool {
	switch kind {
	case grammar.KindLiteralString:
		return a.stringLiteral(t)
	case grammar.KindLiteralFloat:
		return a.number(float32Type, t)
	case grammar.KindLiteralContextDependentNumber:
		return a.typedNumber(t)
	case grammar.KindLiteralExtInstInteger:
		return a.extended(a.list[a.latest].set, t)
	case grammar.KindLiteralSpecConstantOpInteger:
		op, known := grammar.OpNamed("Op" + t.text)
		if !known || !spirv.AllowedInSpecConstant(op) {
			return a.fail(t, "OpSpecConstantOp cannot perform %q", t.text)
		}
		return a.word(uint32(op)) && a.operands(op.Info().Operands)
	}
	return a.number(word32, t)
}

func (a *assembler) word(word uint32) bool {
	a.words = append(a.words, word)
	return true
}

func (a *assembler) id(t token) bool {
	if t.text[0] != '%' {
		return a.fail(t, "expected an id that starts with %%, and found %q", t.text)
	}
	if a.latest = a.find(t); a.latest == 0 {
		return a.fail(t, "%q is not an id: a name holds only letters, digits and underscores", t.text)
	}
	if len(a.words) == a.start+1 {
		a.typed = a.latest
	}
	return a.word(uint32(a.list[a.latest].id))
}

func (a *assembler) enumerant(kind grammar.Kind, at token, name string) *grammar.Enumerant {
	e := kind.EnumerantNamed(name)
	if e == nil {
		a.report(at, "%q is not a value of %v", name, kind).Help = a.hint(name, kind.Names)
	}
	return e
}

func (a *assembler) mask(kind grammar.Kind, t token) bool {
	var bits uint32
	for name := range strings.SplitSeq(t.text, "|") {
		e := a.enumerant(kind, t, name)
		if e == nil {
			return false
		}
		bits |= e.Value
	}
	for a.word(bits); bits != 0; bits &= bits - 1 {
		if e := kind.Enumerant(bits & -bits); e != nil && !a.operands(e.Params) {
			return false
		}
	}
	return true
}

func (a *assembler) stringLiteral(t token) bool {
	content, ok := unquote(t.text)
	if !ok || strings.Contains(content, "\x00") {
		return a.fail(t, "expected a string in double quotes, and found %q", t.text)
	}
	a.words = spirv.AppendString(a.words, content)
	return true
}

func (a *assembler) number(of numberType, t token) bool {
	var err error
	a.words, err = of.parse(a.words, t.text)
	return err == nil || a.fail(t, "%v", err)
}

// typedNumber reads a constant's value or a switch case, whose type comes from the instruction's first word.
func (a *assembler) typedNumber(t token) bool {
	typed, isSwitch := a.list[a.typed], a.opcode.text == "OpSwitch"
	of := a.numberTypes[typed.number]
	switch {
	case !typed.isDefined && len(a.faults) > 0:
		// The definition may be what failed earlier.
		return false
	case isSwitch && (of.width == 0 || of.float != nil || typed.isType):
		return a.fail(t, "the selector of OpSwitch must be a scalar integer that is defined before it")
	case !isSwitch && (of.width == 0 || !typed.isType):
		return a.fail(t, "the type of %s must be a scalar integer or float type that is declared before it", a.opcode.text)
	}
	return a.number(of, t)
}

func (a *assembler) extended(set grammar.ExtSet, t token) bool {
	info := set.InstructionNamed(t.text)
	switch {
	case info != nil && set.NonSemantic():
		return a.word(info.Opcode) && a.operands(info.Operands)
	case info != nil:
		return a.word(info.Opcode) && a.operands(info.Operands) &&
			(!a.hasOptional() || a.fail(a.token, "%s takes no more operands, but %q follows", info.Name, a.token.text))
	case set.NonSemantic() && t.text[0] <= '9':
		return a.number(word32, t)
	case set == grammar.UnknownSet:
		return a.fail(t, "the set of %s must be an earlier OpExtInstImport", a.opcode.text)
	}
	return a.fail(t, "%v has no instruction %q", set, t.text)
}

func (a *assembler) rawWord(t token) bool {
	word, err := parseUnsigned(t.text[1:])
	if err != nil || word > math.MaxUint32 {
		return a.fail(t, "%q is not a raw word: expected \"!\" and a 32-bit number", t.text)
	}
	return a.word(uint32(word))
}

func (a *assembler) rawOperands() bool {
	for !a.atInstruction() {
		if !a.rawOperand(a.take()) {
			return false
		}
	}
	return true
}

// rawOperand reads an operand by its own form alone.
func (a *assembler) rawOperand(t token) bool {
	switch first := t.text[0]; {
	case first == '!':
		return a.rawWord(t)
	case first == '%':
		return a.id(t)
	case first == '"':
		return a.stringLiteral(t)
	case strings.Contains(t.text, "."):
		return a.number(float32Type, t)
	}
	return a.number(numberType{width: 32, signed: t.text[0] == '-'}, t)
}
