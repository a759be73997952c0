package facts

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// IsVariable reports whether op declares a variable.
func IsVariable(op grammar.Op) bool {
	return op == grammar.OpVariable || op == grammar.OpUntypedVariableKHR
}

// DeclaresMemory reports whether op is what the specification calls a memory object declaration.
func DeclaresMemory(op grammar.Op) bool { return IsVariable(op) || op == grammar.OpFunctionParameter }

// IsConstant reports whether op's result is a constant, specializable or not. OpUndef is neither.
func IsConstant(op grammar.Op) bool { return op.Info().Declares >= grammar.Constant }

// IsSpecConstant reports whether op's result is a specialization constant.
func IsSpecConstant(op grammar.Op) bool { return op.Info().Declares == grammar.SpecConstant }

// Uint returns the bits of a scalar integer OpConstant or OpConstantNull. A specialization constant has no known value.
func (f *Module) Uint(id spirv.ID) (uint64, bool) {
	def := f.Def(id)
	if def.Op != grammar.OpConstant && def.Op != grammar.OpConstantNull {
		return 0, false
	}
	return f.integerBits(def)
}

// Int is Uint, sign-extended if the constant's type is signed.
func (f *Module) Int(id spirv.ID) (int64, bool) {
	bits, ok := f.Uint(id)
	if t := f.TypeOf(id); ok && t.Signed && t.Width < 64 {
		return int64(bits<<(64-t.Width)) >> (64 - t.Width), true
	}
	return int64(bits), ok
}

// DefaultUint is Uint, but also gives the default value of an OpSpecConstant.
func (f *Module) DefaultUint(id spirv.ID) (uint64, bool) {
	if def := f.Def(id); def.Op == grammar.OpSpecConstant {
		return f.integerBits(def)
	}
	return f.Uint(id)
}

func (f *Module) integerBits(constant spirv.Inst) (uint64, bool) {
	t := f.ResultType(constant)
	if t.Op != grammar.OpTypeInt {
		return 0, false
	}
	return (uint64(constant.Operand(1))<<32 | uint64(constant.Operand(0))) & (1<<min(t.Width, 64) - 1), true
}

// Length returns the number of members of a vector, matrix, struct or sized array, if that is known.
func (f *Module) Length(t *Type) (uint64, bool) {
	switch t.Op {
	case grammar.OpTypeVector, grammar.OpTypeMatrix:
		return uint64(f.Inst(t.Index).Operand(1)), true
	case grammar.OpTypeArray, grammar.OpTypeVectorIdEXT:
		return f.Uint(f.Inst(t.Index).ID(1))
	case grammar.OpTypeStruct:
		return uint64(len(f.Members(t))), true
	}
	return 0, false
}
