package text

import (
	"encoding/binary"
	"math/big"
	"strconv"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// eachUnnamed calls do on the locals of f that take a number, in order.
func eachUnnamed(f *ir.Function, do func(v *ir.Value, number int32)) {
	next := int32(0)
	visit := func(v *ir.Value) {
		if v.Name == "" && !v.Type.IsVoid() {
			do(v, next)
			next++
		}
	}
	for _, param := range f.Params {
		visit(param)
	}
	for _, block := range f.Blocks {
		visit(block.Label)
		for _, inst := range block.Insts {
			visit(inst)
		}
	}
}

func (p *printer) numberLocals(f *ir.Function) {
	p.function = f
	p.locals = append(p.locals[:0], make([]int32, f.NumValues)...)
	eachUnnamed(f, func(v *ir.Value, number int32) { p.locals[v.ID] = number })
}

func (p *printer) local(sigil byte, v *ir.Value) {
	if v.Name != "" {
		p.out = ir.AppendName(p.out, sigil, v.Name)
		return
	}
	if sigil != 0 {
		p.out = append(p.out, sigil)
	}
	if int(v.ID) < len(p.locals) {
		p.number("", uint64(p.locals[v.ID]))
	}
}

func (p *printer) typed(v *ir.Value) {
	p.typ(v.Type)
	p.write(" ")
	p.value(v)
}

func (p *printer) typedIfSet(before string, v *ir.Value) {
	if v != nil {
		p.write(before)
		p.typed(v)
	}
}

func (p *printer) typedList(open string, values []*ir.Value, closer string) {
	p.write(open)
	for i, v := range values {
		p.comma(i)
		p.typed(v)
	}
	p.write(closer)
}

func (p *printer) value(v *ir.Value) {
	switch {
	case p.saidEnough():
	case v.IsLocal():
		p.local('%', v)
	case v.IsGlobal():
		p.globalName(v.Global())
	case v.Has(ir.ConstExpr):
		p.expression(v)
	case v.Op == ir.OpMetadata && len(v.Args) > 0:
		p.typed(v.Args[0])
	case v.Op == ir.OpMetadata:
		p.node(v.Details().Node)
	case v.Op == ir.OpArgList:
		p.typedList("!DIArgList(", v.Args, ")")
	case v.Op == ir.OpAsm:
		p.write("asm ", v.Name)
	default:
		p.constant(v)
	}
}

func (p *printer) constant(v *ir.Value) {
	switch v.Op {
	case ir.OpConstInt:
		p.out = appendInt(p.out, v)
	case ir.OpConstFloat:
		p.out = appendFloat(p.out, v)
	case ir.OpZero:
		p.write(zeroWord(v.Type))
	case ir.OpUndef:
		p.write("undef")
	case ir.OpPoison:
		p.write("poison")
	case ir.OpString:
		p.quoted("c", v.Name)
	case ir.OpSplat:
		p.typedList("splat (", v.Args, ")")
	case ir.OpAggregate:
		p.aggregate(v)
	case ir.OpBlockAddress:
		p.blockAddress(v.Args[0], v.Args[1])
	case ir.OpWrapped:
		p.keyword(v.Name)
		p.value(v.Args[0])
	}
}

func zeroWord(t *ir.Type) string {
	switch t.Kind {
	case ir.PointerKind:
		return "null"
	case ir.TokenKind:
		return "none"
	}
	return "zeroinitializer"
}

func appendInt(text []byte, v *ir.Value) []byte {
	if v.Type.IsBool() {
		return strconv.AppendBool(text, v.Bits != 0)
	}
	if n, ok := v.Int(); ok {
		return strconv.AppendInt(text, n, 10)
	}
	var bytes []byte
	for i, high := 0, v.Details().High; i < len(high); i++ {
		bytes = binary.BigEndian.AppendUint64(bytes, high[len(high)-1-i])
	}
	n := new(big.Int).SetBytes(binary.BigEndian.AppendUint64(bytes, v.Bits))
	if width := int(v.Type.Bits); n.Bit(width-1) == 1 {
		n.Sub(n, ir.TwoTo(width))
	}
	return n.Append(text, 10)
}

func (p *printer) aggregate(v *ir.Value) {
	switch t := v.Type; {
	case t.Kind == ir.ArrayKind:
		p.typedList("[", v.Args, "]")
	case t.IsVector():
		p.typedList("<", v.Args, ">")
	case len(v.Args) == 0:
		p.write("zeroinitializer")
	case t.Packed:
		p.typedList("<{ ", v.Args, " }>")
	default:
		p.typedList("{ ", v.Args, " }")
	}
}

// blockAddress may name a label of a function other than the one being written.
func (p *printer) blockAddress(function, label *ir.Value) {
	p.write("blockaddress(")
	p.value(function)
	p.write(", ")
	if label.Name != "" || function.Op != ir.OpFunction {
		p.value(label)
	} else {
		if _, known := p.labels[label]; !known {
			eachUnnamed(function.Global().Function, func(v *ir.Value, number int32) { p.labels[v] = number })
		}
		p.number("%", uint64(p.labels[label]))
	}
	p.write(")")
}

func (p *printer) expression(v *ir.Value) {
	p.opcode(v)
	if bounds := v.Details().InRange; bounds != "" {
		p.write("inrange(", bounds, ") ")
	}
	if p.write("("); v.Op == ir.OpGEP {
		p.typ(v.Aux)
		p.write(", ")
	}
	p.operands(v)
	p.write(")")
}
