package ir

// Op says what a Value is. The comments give the layout of Value.Args.
type Op uint8

// Values that are not instructions.
const (
	OpInvalid  Op = iota
	OpArgument    // Bits is the parameter's position
	OpLabel       // Block is the block that it names
	OpMetadata    // a metadata operand: Extra.Node, or one wrapped value in Args
	OpArgList     // !DIArgList(Args...) as a metadata operand
	OpAsm         // inline assembly: Name is all that follows the word asm, as text

	OpVariable // Extra.Global describes these four
	OpFunction
	OpAlias
	OpIFunc

	OpConstInt     // Bits, zero-extended; Extra.High holds the words above 64 bits
	OpConstFloat   // Bits in the type's own format; Extra.High likewise
	OpZero         // null, zeroinitializer or none
	OpUndef        // undef
	OpPoison       // poison
	OpAggregate    // every element of a vector, array or struct
	OpString       // an array of i8: Name holds the bytes
	OpSplat        // element
	OpBlockAddress // function, label
	OpWrapped      // global; Name is dso_local_equivalent or no_cfi
)

// Instructions. With the ConstExpr flag, the same op and layout is a constant expression.
const (
	OpRet         Op = iota + OpWrapped + 1 // [value]
	OpBr                                    // label
	OpCondBr                                // condition, true label, false label
	OpSwitch                                // selector, default label, (constant, label)...
	OpIndirectBr                            // address, label...
	OpInvoke                                // as OpCall, with the normal and unwind labels before the callee
	OpResume                                // value
	OpUnreachable                           // nothing

	OpFNeg // value

	OpAdd // left, right; and so through OpFRem
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc // value; and so through OpAddrSpaceCast
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitcast
	OpAddrSpaceCast

	OpAlloca    // [count]; Aux is the allocated type
	OpLoad      // pointer
	OpStore     // value, pointer
	OpGEP       // pointer, index...; Aux is the source element type
	OpFence     // nothing
	OpCmpXchg   // pointer, expected, new
	OpAtomicRMW // pointer, value

	OpICmp           // left, right
	OpFCmp           // left, right
	OpPhi            // (value, label)...
	OpSelect         // condition, true value, false value
	OpFreeze         // value
	OpCall           // argument..., callee; Aux is the function type
	OpVAArg          // list
	OpLandingPad     // clause...; a clause of array type is a filter
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // left, right, constant mask
	OpExtractValue   // aggregate; Extra.Indices
	OpInsertValue    // aggregate, member; Extra.Indices
	OpDebugRecord    // metadata operand...; Name is the kind ("dbg_value") and Loc the location

	NumOps
)

var opNames = [NumOps]string{
	OpRet: "ret", OpBr: "br", OpCondBr: "br", OpSwitch: "switch", OpIndirectBr: "indirectbr", OpInvoke: "invoke",
	OpResume: "resume", OpUnreachable: "unreachable", OpFNeg: "fneg",
	OpAdd: "add", OpSub: "sub", OpMul: "mul", OpUDiv: "udiv", OpSDiv: "sdiv", OpURem: "urem", OpSRem: "srem",
	OpShl: "shl", OpLShr: "lshr", OpAShr: "ashr", OpAnd: "and", OpOr: "or", OpXor: "xor",
	OpFAdd: "fadd", OpFSub: "fsub", OpFMul: "fmul", OpFDiv: "fdiv", OpFRem: "frem",
	OpTrunc: "trunc", OpZExt: "zext", OpSExt: "sext", OpFPTrunc: "fptrunc", OpFPExt: "fpext",
	OpFPToUI: "fptoui", OpFPToSI: "fptosi", OpUIToFP: "uitofp", OpSIToFP: "sitofp", OpPtrToInt: "ptrtoint",
	OpPtrToAddr: "ptrtoaddr", OpIntToPtr: "inttoptr", OpBitcast: "bitcast", OpAddrSpaceCast: "addrspacecast",
	OpAlloca: "alloca", OpLoad: "load", OpStore: "store", OpGEP: "getelementptr", OpFence: "fence",
	OpCmpXchg: "cmpxchg", OpAtomicRMW: "atomicrmw", OpICmp: "icmp", OpFCmp: "fcmp", OpPhi: "phi", OpSelect: "select",
	OpFreeze: "freeze", OpCall: "call", OpVAArg: "va_arg", OpLandingPad: "landingpad",
	OpExtractElement: "extractelement", OpInsertElement: "insertelement", OpShuffleVector: "shufflevector",
	OpExtractValue: "extractvalue", OpInsertValue: "insertvalue",
}

// String returns an instruction's keyword.
func (op Op) String() string { return opNames[op] }

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op >= OpRet && op <= OpUnreachable }

// IsBinary reports whether op is integer or floating-point arithmetic on two operands.
func (op Op) IsBinary() bool { return op >= OpAdd && op <= OpFRem }

// IsCast reports whether op converts one operand.
func (op Op) IsCast() bool { return op >= OpTrunc && op <= OpAddrSpaceCast }

// Predicate is the comparison of an icmp or fcmp, numbered as in bitcode.
type Predicate uint8

// In an fcmp predicate, bits 0 to 3 mean equal, greater, less and unordered.
const (
	FloatFalse Predicate = iota
	FloatOEQ
	FloatOGT
	FloatOGE
	FloatOLT
	FloatOLE
	FloatONE
	FloatORD
	FloatUNO
	FloatUEQ
	FloatUGT
	FloatUGE
	FloatULT
	FloatULE
	FloatUNE
	FloatTrue
)

// The icmp predicates.
const (
	IntEQ Predicate = iota + 32
	IntNE
	IntUGT
	IntUGE
	IntULT
	IntULE
	IntSGT
	IntSGE
	IntSLT
	IntSLE
)

var predicateNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	IntEQ: "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

func (p Predicate) String() string { return predicateNames[p] }

// IsSigned reports whether p orders integers as signed.
func (p Predicate) IsSigned() bool { return p >= IntSGT }

// RMWOp is the operation of an atomicrmw, numbered as in bitcode.
type RMWOp uint8

// The atomicrmw operations.
const (
	RMWXchg RMWOp = iota
	RMWAdd
	RMWSub
	RMWAnd
	RMWNand
	RMWOr
	RMWXor
	RMWMax
	RMWMin
	RMWUMax
	RMWUMin
	RMWFAdd
	RMWFSub
	RMWFMax
	RMWFMin
	RMWUIncWrap
	RMWUDecWrap
	RMWUSubCond
	RMWUSubSat
	RMWFMaximum
	RMWFMinimum
	RMWFMaximumNum
	RMWFMinimumNum
	NumRMWOps
)

var rmwNames = [NumRMWOps]string{
	"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
	"uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum", "fmaximumnum", "fminimumnum",
}

func (op RMWOp) String() string { return rmwNames[op] }

// Ordering is an atomic access's memory order, numbered as in bitcode.
type Ordering uint8

// The memory orders.
const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

func (o Ordering) String() string {
	return [...]string{"", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}[o]
}

// Flags are the keywords that qualify an instruction.
type Flags uint32

// The flags. NoUnsignedWrap serves arithmetic, trunc and GEP alike.
const (
	ConstExpr Flags = 1 << iota
	NoUnsignedWrap
	NoSignedWrap
	Exact
	Disjoint
	NonNegative
	SameSign
	InBounds
	NoUnsignedSignedWrap
	Volatile
	Weak
	Tail
	MustTail
	NoTail
	InAlloca
	SwiftError
	Cleanup
	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	AllowReciprocal
	AllowContract
	ApproxFunc

	// FastMath is every fast-math flag, which LLVM prints as "fast".
	FastMath = Reassoc | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal | AllowContract | ApproxFunc
)
