// Package ir is the model of LLVM IR that the readers build, the passes rewrite
// and the emitter consumes.
//
// Everything with a type is one Value struct, taken from a chunked Arena. There
// are no use lists: a pass walks a function once, and Function.Rewrite
// redirects the uses of what it replaced. Types are interned. Constants are
// not, and may be shared between functions, so they are never changed in place.
// Functions share nothing else that is mutable, so they can be processed in parallel.
package ir

import (
	"math/bits"
	"slices"
)

// Pos is a byte offset into the source text, plus one. NoPos means that there is no text.
type Pos uint32

// NoPos is the position of anything read from bitcode.
const NoPos Pos = 0

// Align is an alignment in bytes, kept as its logarithm plus one. Zero means unstated.
type Align uint8

// AlignOf returns the largest alignment that divides bytes, or zero for 0.
func AlignOf(bytes uint64) Align {
	if bytes == 0 {
		return 0
	}
	return Align(bits.TrailingZeros64(bytes) + 1)
}

// Bytes returns the alignment, or 0 if it is unstated.
func (a Align) Bytes() uint64 {
	if a == 0 {
		return 0
	}
	return 1 << (a - 1)
}

// A Value is an instruction, constant, global, argument or label. Op says which fields apply.
type Value struct {
	Op    Op
	Pred  Predicate
	RMW   RMWOp
	Align Align
	// Order is an atomic access's order, and FailureOrder that of a cmpxchg that fails.
	Order, FailureOrder Ordering
	Flags               Flags
	Pos                 Pos
	// ID indexes side tables. It is below Function.NumValues for an instruction,
	// argument or label, and is the place in Module.Globals for a global.
	ID   int32
	Type *Type
	Args []*Value
	// Name has no sigil, quotes or escapes. A numbered value has none.
	Name string
	Bits uint64
	// Aux is the second type that an alloca, GEP or call names.
	Aux *Type
	// Block holds an instruction, or is named by a label.
	Block *Block
	// Loc is the !dbg attachment of an instruction.
	Loc *Metadata
	// Extra is nil for most values. Values may share one, so change it through Amend.
	Extra *Extra
}

// Extra holds what few values have.
type Extra struct {
	// Attachments are an instruction's metadata other than !dbg.
	Attachments []Attachment
	// Attrs and Convention belong to a call.
	Attrs      *Attrs
	Convention Convention
	Bundles    []Bundle
	Indices    []uint32
	// High holds bits 64 and up of a constant, least significant word first.
	High []uint64
	// Scope is an atomic instruction's syncscope, and empty for the system scope.
	Scope string
	// InRange is the text within a constant GEP's inrange(...).
	InRange string
	Node    *Metadata
	Global  *Global
}

// A Bundle is an operand bundle. Its Count operands follow the call's arguments
// and any earlier bundle's operands in Args.
type Bundle struct {
	Tag   string
	Count int
}

var noExtra Extra

// Details returns v's Extra for reading. It is never nil.
func (v *Value) Details() *Extra {
	if v.Extra == nil {
		return &noExtra
	}
	return v.Extra
}

// Amend gives v an Extra of its own and returns it for writing. The slices in it are still shared.
func (v *Value) Amend() *Extra {
	own := *v.Details()
	v.Extra = &own
	return v.Extra
}

// IsInstruction reports whether v is an instruction, and not a constant expression.
func (v *Value) IsInstruction() bool { return v.Op >= OpRet && v.Flags&ConstExpr == 0 }

// IsLocal reports whether v belongs to a function, so that its ID is below NumValues.
func (v *Value) IsLocal() bool { return v.IsInstruction() || v.Op == OpArgument || v.Op == OpLabel }

// IsGlobal reports whether v is a variable, function, alias or ifunc.
func (v *Value) IsGlobal() bool { return v.Op >= OpVariable && v.Op <= OpIFunc }

// IsConstant reports whether v is a constant, a constant expression or the address of a global.
func (v *Value) IsConstant() bool { return v.Op >= OpVariable && !v.IsInstruction() }

// MayHoldGlobal is false for whatever is plainly not a global or a constant made from one.
func (v *Value) MayHoldGlobal() bool {
	return v.IsConstant() && (v.IsGlobal() || len(v.Args) > 0 && v.hasDeepPart())
}

func (v *Value) hasDeepPart() bool {
	// A long list may be used many times, so it is left to a caller that remembers it.
	const short = 16
	return v.Has(ConstExpr) || len(v.Args) > short || slices.ContainsFunc(v.Args, func(part *Value) bool { return part.IsGlobal() || len(part.Args) > 0 })
}

// IsUndefined reports whether v is undef or poison.
func (v *Value) IsUndefined() bool { return v.Op == OpUndef || v.Op == OpPoison }

// Has reports whether v has every one of flags.
func (v *Value) Has(flags Flags) bool { return v.Flags&flags == flags }

// Uint returns an integer constant of up to 64 bits, zero-extended.
func (v *Value) Uint() (uint64, bool) {
	if v.Op != OpConstInt || v.Type.Bits > 64 {
		return 0, false
	}
	return v.Bits, true
}

// Int returns an integer constant of up to 64 bits, sign-extended.
func (v *Value) Int() (int64, bool) {
	n, ok := v.Uint()
	if !ok {
		return 0, false
	}
	spare := 64 - v.Type.Bits
	return int64(n<<spare) >> spare, true
}

// Global returns the description of a global value, and nil for any other value.
func (v *Value) Global() *Global { return v.Details().Global }

// Callee returns the operand that a call or invoke calls.
func (v *Value) Callee() *Value { return v.Args[len(v.Args)-1] }

// Called returns the function that v calls directly, or nil if v is not such a call.
func (v *Value) Called() *Function {
	if v.Op != OpCall || v.Callee().Op != OpFunction {
		return nil
	}
	return v.Callee().Extra.Global.Function
}

// CallArgs returns the arguments of a call or invoke.
func (v *Value) CallArgs() []*Value {
	end := len(v.Args) - 1
	if v.Op == OpInvoke {
		end -= 2
	}
	for _, bundle := range v.Details().Bundles {
		end -= bundle.Count
	}
	return v.Args[:end:end]
}

// IsDebug reports whether v is a debug record or a call of a debug intrinsic.
func (v *Value) IsDebug() bool {
	if callee := v.Called(); callee != nil {
		return callee.HasPrefix("llvm.dbg.")
	}
	return v.Op == OpDebugRecord
}

// Attachment returns an instruction's metadata of one kind, such as "noalias", or nil.
func (v *Value) Attachment(kind string) *Metadata {
	return findAttachment(v.Details().Attachments, kind)
}
