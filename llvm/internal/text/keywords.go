package text

import (
	"sync"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A keyword is what one word means in each place where it may stand.
type keyword struct {
	word string
	op   ir.Op
	flag ir.Flags
}

// flagWords lists the flags in the order that LLVM prints them. Tail calls aside, they follow the opcode.
var flagWords = [...]keyword{
	{word: "inbounds", flag: ir.InBounds}, {word: "nusw", flag: ir.NoUnsignedSignedWrap},
	{word: "nuw", flag: ir.NoUnsignedWrap}, {word: "nsw", flag: ir.NoSignedWrap}, {word: "exact", flag: ir.Exact},
	{word: "disjoint", flag: ir.Disjoint}, {word: "nneg", flag: ir.NonNegative}, {word: "samesign", flag: ir.SameSign},
	{word: "weak", flag: ir.Weak}, {word: "volatile", flag: ir.Volatile},
	{word: "inalloca", flag: ir.InAlloca}, {word: "swifterror", flag: ir.SwiftError},
	{word: "fast", flag: ir.FastMath}, {word: "reassoc", flag: ir.Reassoc}, {word: "nnan", flag: ir.NoNaNs},
	{word: "ninf", flag: ir.NoInfs}, {word: "nsz", flag: ir.NoSignedZeros}, {word: "arcp", flag: ir.AllowReciprocal},
	{word: "contract", flag: ir.AllowContract}, {word: "afn", flag: ir.ApproxFunc},
}

var tailWords = [...]keyword{
	{word: "tail", op: ir.OpCall, flag: ir.Tail},
	{word: "musttail", op: ir.OpCall, flag: ir.MustTail},
	{word: "notail", op: ir.OpCall, flag: ir.NoTail},
}

const wrapFlags = ir.NoUnsignedWrap | ir.NoSignedWrap

// allowedFlags gives the flags that may follow each opcode.
var allowedFlags = [ir.NumOps]ir.Flags{
	ir.OpAdd: wrapFlags, ir.OpSub: wrapFlags, ir.OpMul: wrapFlags, ir.OpShl: wrapFlags, ir.OpTrunc: wrapFlags,
	ir.OpUDiv: ir.Exact, ir.OpSDiv: ir.Exact, ir.OpLShr: ir.Exact, ir.OpAShr: ir.Exact, ir.OpOr: ir.Disjoint,
	ir.OpFNeg: ir.FastMath, ir.OpFAdd: ir.FastMath, ir.OpFSub: ir.FastMath, ir.OpFMul: ir.FastMath,
	ir.OpFDiv: ir.FastMath, ir.OpFRem: ir.FastMath, ir.OpFPTrunc: ir.FastMath, ir.OpFPExt: ir.FastMath,
	ir.OpFCmp: ir.FastMath, ir.OpPhi: ir.FastMath, ir.OpSelect: ir.FastMath, ir.OpCall: ir.FastMath,
	ir.OpZExt: ir.NonNegative, ir.OpUIToFP: ir.NonNegative | ir.FastMath, ir.OpSIToFP: ir.FastMath, ir.OpICmp: ir.SameSign,
	ir.OpGEP:    ir.InBounds | ir.NoUnsignedSignedWrap | ir.NoUnsignedWrap,
	ir.OpAlloca: ir.InAlloca | ir.SwiftError, ir.OpLoad: ir.Volatile, ir.OpStore: ir.Volatile,
	ir.OpCmpXchg: ir.Weak | ir.Volatile, ir.OpAtomicRMW: ir.Volatile,
}

// A keywordTable is an open-addressed hash table of the opcodes and flags.
type keywordTable [512]keyword

var keywords = sync.OnceValue(func() *keywordTable {
	table := new(keywordTable)
	for op := ir.NumOps - 1; op >= ir.OpRet; op-- {
		if word := op.String(); word != "" {
			*table.find(word) = keyword{word: word, op: op}
		}
	}
	for _, k := range append(flagWords[:], tailWords[:]...) {
		*table.find(k.word) = k
	}
	return table
})

// find returns the entry of a word that is not empty, or else a zero entry.
func (t *keywordTable) find(word string) *keyword {
	slot := uint(word[0])*97 + uint(word[len(word)/2])*29 + uint(word[len(word)-1])*7 + uint(len(word))
	for ; ; slot++ {
		if entry := &t[slot%uint(len(t))]; entry.word == word || entry.word == "" {
			return entry
		}
	}
}

var noKeyword keyword

// keyword returns what the current token means as an opcode or a flag.
func (p *parser) keyword() *keyword {
	if p.kind != tokWord {
		return &noKeyword
	}
	return p.keywords.find(p.spelling())
}

func (p *parser) parseFlags(op ir.Op) (flags ir.Flags) {
	for allowed := allowedFlags[op]; allowed != 0 && p.keyword().flag&allowed != 0; p.next() {
		flags |= p.keyword().flag
	}
	return flags
}

// parseNamed reads the word of one of the values from first to last.
func parseNamed[T interface {
	~uint8
	String() string
}](p *parser, first, last T) (T, bool) {
	for value, word := first, p.word(); value <= last && word != ""; value++ {
		if value.String() == word {
			p.next()
			return value, true
		}
	}
	return first, false
}

func expectNamed[T interface {
	~uint8
	String() string
}](p *parser, first, last T, wanted string) T {
	value, ok := parseNamed(p, first, last)
	if !ok {
		p.unexpected(wanted)
	}
	return value
}

// conventions names the calling conventions, the commonest first.
var conventions = [...]struct {
	word   string
	number ir.Convention
}{
	{"spir_func", ir.SPIRFunc}, {"spir_kernel", ir.SPIRKernel}, {"ccc", ir.CCall}, {"fastcc", 8}, {"coldcc", 9},
	{"ghccc", 10}, {"webkit_jscc", 12}, {"anyregcc", 13}, {"preserve_mostcc", 14}, {"preserve_allcc", 15}, {"swiftcc", 16},
	{"cxx_fast_tlscc", 17}, {"tailcc", 18}, {"cfguard_checkcc", 19}, {"swifttailcc", 20}, {"preserve_nonecc", 21},
	{"x86_stdcallcc", 64}, {"x86_fastcallcc", 65}, {"arm_apcscc", 66}, {"arm_aapcscc", 67}, {"arm_aapcs_vfpcc", 68},
	{"msp430_intrcc", 69}, {"x86_thiscallcc", 70}, {"ptx_kernel", 71}, {"ptx_device", 72}, {"intel_ocl_bicc", 77},
	{"x86_64_sysvcc", 78}, {"win64cc", 79}, {"x86_vectorcallcc", 80}, {"x86_intrcc", 83}, {"avr_intrcc", 84},
	{"avr_signalcc", 85}, {"amdgpu_vs", 87}, {"amdgpu_gs", 88}, {"amdgpu_ps", 89}, {"amdgpu_cs", 90},
	{"amdgpu_kernel", 91}, {"x86_regcallcc", 92}, {"amdgpu_hs", 93}, {"amdgpu_ls", 95}, {"amdgpu_es", 96},
	{"aarch64_vector_pcs", 97}, {"aarch64_sve_vector_pcs", 98}, {"amdgpu_gfx", 100}, {"amdgpu_cs_chain", 104},
	{"amdgpu_cs_chain_preserve", 105}, {"m68k_rtdcc", 106}, {"graalcc", 107}, {"riscv_vector_cc", 110},
}

func (p *parser) parseConvention() ir.Convention {
	const largest = 1<<16 - 1
	word := p.word()
	if word == "" || p.atType() {
		return ir.CCall
	}
	for i := range conventions {
		if conventions[i].word == word {
			p.next()
			return conventions[i].number
		}
	}
	if len(word) < 2 || word[:2] != "cc" || span(word, 2, digitChar) < len(word) {
		return ir.CCall
	}
	p.seek(p.start + 2)
	return ir.Convention(p.parseUint(largest))
}

func startsEntity(word string) bool {
	switch word {
	case "define", "declare", "attributes", "target", "source_filename", "module", "deplibs", "uselistorder", "uselistorder_bb":
		return true
	}
	return false
}
