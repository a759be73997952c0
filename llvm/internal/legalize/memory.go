package legalize

import (
	"slices"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// layOut replaces the unstorable types that an instruction names.
func (b code) layOut(inst *ir.Value) *ir.Value {
	switch inst.Op {
	case ir.OpAlloca:
		if b.has(inst.Aux, unstorable) {
			inst.Align, inst.Aux = b.alignment(inst.Align, inst.Aux), b.storage(inst.Aux).Type
		}
	case ir.OpGEP:
		if b.has(inst.Aux, unstorable) {
			return b.offsetInBytes(inst)
		}
	case ir.OpCall:
		if attrs := inst.Details().Attrs; b.namesUnstorable(attrs) {
			inst.Amend().Attrs = b.attrsOfStorage(attrs)
		}
	}
	return inst
}

// A stride is a GEP index that is not constant, and the bytes that each step of it moves.
type stride struct {
	index *ir.Value
	bytes uint64
}

// offsets returns how far a GEP moves: a constant number of bytes, and the rest.
func (s *session) offsets(gep *ir.Value) (constant int64, strides []stride) {
	var t *ir.Type
	for _, i := range gep.Args[1:] {
		if t != nil && t.Kind == ir.StructKind {
			field, _ := known(i)
			constant, t = constant+int64(s.Layout.Offset(t, field)), t.Fields[field]
			continue
		}
		if t == nil {
			t = gep.Aux
		} else {
			t = t.Elem
		}
		if n, ok := i.Int(); ok {
			constant += n * int64(s.Layout.Size(t))
		} else if i.Op == ir.OpConstInt {
			constant += int64(i.Bits * s.Layout.Size(t))
		} else if s.Layout.Size(t) > 0 {
			strides = append(strides, stride{i, s.Layout.Size(t)})
		}
	}
	spare := 64 - s.Target.PointerBits
	return constant << spare >> spare, strides
}

// offsetInBytes takes each stride as a step over an array of that size, which leaves the multiplication to the driver.
func (b code) offsetInBytes(gep *ir.Value) *ir.Value {
	pointer := gep.Args[0]
	constant, strides := b.offsets(gep)
	for _, stride := range strides {
		step := b.stepType(stride.bytes)
		if count := stride.bytes / b.Layout.Size(step); count > 1 {
			step = b.Types.Array(step, count)
		}
		pointer = b.Offset(step, pointer, stride.index)
	}
	if constant == 0 {
		return pointer
	}
	step := b.stepType(uint64(constant))
	return b.Offset(step, pointer, index(b.Arena, b.Types, constant/int64(b.Layout.Size(step))))
}

func (s *session) isUnstorable(attr ir.Attr) bool {
	return attr.Type != nil && attr.Key != "range" && s.traits(attr.Type)&unstorable != 0 && !s.has(attr.Type, refused)
}

// namesUnstorable looks at the types in attributes such as byval.
func (s *session) namesUnstorable(attrs *ir.Attrs) bool {
	return attrs != nil && slices.ContainsFunc(attrs.Params, func(param ir.AttrSet) bool { return slices.ContainsFunc(param, s.isUnstorable) })
}

func (s *session) attrsOfStorage(attrs *ir.Attrs) *ir.Attrs {
	changed := &ir.Attrs{Function: attrs.Function, Result: attrs.Result}
	for _, param := range attrs.Params {
		param = slices.Clone(param)
		for i, attr := range param {
			if s.isUnstorable(attr) {
				param[i].Type = s.storage(attr.Type).Type
			}
		}
		changed.Params = append(changed.Params, param)
	}
	return changed
}

func (s *session) layOutGlobals() {
	c := &initializer{session: s, done: map[*ir.Value]*ir.Value{}}
	expressions := constantMap{change: c.layOutExpression}
	var scanner constantScanner
	for _, g := range s.Module.Globals {
		if s.namesUnstorable(g.Attrs) {
			g.Attrs = s.attrsOfStorage(g.Attrs)
		}
		if g.Op != ir.OpVariable || ir.IsReserved(g.Name) || g.HasPrefix("__spirv_BuiltIn") || s.has(g.ValueType, refused) || s.overgrown() {
			continue
		}
		if c.failed = false; g.Init != nil {
			if scanner.needsInstructions(g.Init) {
				g.Init = expressions.apply(g.Init)
			}
			g.Init = c.convert(g.Init)
		}
		if s.has(g.ValueType, unstorable) {
			g.Align, g.ValueType = s.alignment(g.Align, g.ValueType), s.storage(g.ValueType).Type
		}
		if c.failed {
			s.Report.Errorf(nil, &g.Value, diag.IRUnsupported, "this initializer computes with a type that SPIR-V does not have")
		}
	}
}

// layOutExpression turns a constant GEP over an unstorable type into one over bytes.
func (c *initializer) layOutExpression(v *ir.Value) *ir.Value {
	switch {
	case !v.Has(ir.ConstExpr):
	case v.Op == ir.OpGEP && v.Type.IsPointer() && (c.has(v.Aux, unstorable) || c.touches(v, unstorable)):
		constant, strides := c.offsets(v)
		step := c.stepType(uint64(constant))
		gep := c.New(ir.OpGEP, v.Type, v.Args[0], index(&c.Arena, c.Module.Types, constant/int64(c.Layout.Size(step))))
		gep.Flags, gep.Aux, c.failed = ir.ConstExpr, step, c.failed || len(strides) > 0
		return gep
	case c.touches(v, oddInteger|oddShape|refused):
		c.failed = true
	}
	return v
}
