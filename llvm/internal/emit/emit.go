// Package emit turns legal IR (see package legalize) into the instructions of a
// SPIR-V kernel module. It declares no capability or extension: package
// modanalysis works those out from what is emitted, and refuses what the policy
// does not permit. So where there is no other way to say something, emit just says it.
//
// SPIR-V pointers have a pointee, and LLVM's do not. Each emitted value carries
// its lowered type, in which a pointer is typed, and each use converts its
// operand to the type that it needs. Inference only chooses the pointee where the
// choice is free, so a wrong guess costs an OpBitcast and nothing else.
package emit

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/legalize"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
	"slices"
)

type word = output.Word

// A value is something that was emitted and has a result.
type value struct {
	id    spirv.ID
	stage stage
	// t is the lowered type.
	t *ir.Type
}

// A stage says when a value becomes known.
type stage uint8

const (
	atRunTime        stage = iota
	atCompileTime          // a constant or OpUndef
	atSpecialization       // a specialization constant
	atLoadTime             // the address of a module-level variable
)

type emitter struct {
	output.Builder
	module *ir.Module
	types  *ir.Types
	layout *ir.Layout
	target *steer.Target
	report *ir.Report

	// at is the instruction or global being emitted, and in the function that holds it, if any.
	at     *ir.Value
	in     *ir.Function
	origin *origin
	// inConstant is set within a constant expression, where each operation becomes an OpSpecConstantOp.
	inConstant bool
	flat       flatness
	// last is the newest operation emitted in a function.
	last struct {
		op grammar.Op
		id spirv.ID
	}
	// stack holds the operands of instructions that are being put together.
	stack []word

	// anyPointee is what a pointer points to when nothing says: bytes, if the policy has them.
	anyPointee *ir.Type
	typeTable  []typeEntry // by Type.Index
	globals    []global    // by Global.ID
	references graph.Graph
	composites map[*ir.Value]value
	specs      map[specKey]value
	builtIns   map[grammar.BuiltIn]value
	splitter   splitter
	openCLSet  spirv.ID
	asmTarget  spirv.ID

	decorated decorated
	body      body
	hints     hints
	lines     lines
}

// Module emits a module for the target's version, and may change the IR. If
// anything cannot be expressed, it records that in c.Report and returns neither a module nor an error.
func Module(c *legalize.Context) (*spirv.Module, error) {
	e := run(c, notFlat)
	if e.flat == flatWanted && !e.report.Failed() {
		e = run(c, isFlat)
	}
	if e.report.Failed() {
		return nil, nil
	}
	var words []uint32
	words, e.origin.tags = e.Finish(e.target.Version)
	return spirv.Draft(words, e.origin)
}

func run(c *legalize.Context, flat flatness) *emitter {
	e := &emitter{
		flat:   flat,
		module: c.Module, types: c.Module.Types, layout: c.Layout, target: c.Target, report: c.Report,
		origin:     &origin{source: c.Module.Source},
		splitter:   splitter{types: c.Module.Types, shapes: map[*ir.Type]*ir.Type{}},
		composites: map[*ir.Value]value{}, specs: map[specKey]value{}, builtIns: map[grammar.BuiltIn]value{},
	}
	e.Overlong = func(op grammar.Op) {
		e.fail(diag.InputLimit, "this needs an %v of more than SPIR-V's limit of %d words", op, spirv.MaxInstWords)
	}
	if e.anyPointee = e.types.I8; !e.target.Capability(grammar.CapabilityInt8) {
		e.anyPointee = e.types.I32
	}
	e.readBuiltInVariables()
	e.chooseHints()
	e.contents(e.findReferences())
	return e
}

// contents emits the globals in kept, where each comes after those that it uses.
func (e *emitter) contents(kept []*ir.Global) {
	size := 0
	for _, g := range kept {
		if g.Function != nil && e.globals[g.ID].builtin == nil {
			e.chooseSignature(g.Function)
			size += int(g.Function.NumValues)
		}
	}
	if e.Reserve(size); e.origin.source.Text == "" {
		// Bitcode has no positions, so each instruction takes a place.
		e.origin.places = slices.Grow(e.origin.places, size+2*len(kept))
	}
	for _, g := range kept {
		if g.Op == ir.OpVariable {
			e.variable(g)
		}
	}
	functions := inSourceOrder(kept)
	for _, wantImports := range []bool{true, false} {
		for _, f := range functions {
			if f.IsDeclaration() == wantImports && e.globals[f.ID].builtin == nil {
				e.function(f)
			}
		}
	}
	e.entryPoints(functions)
	e.standAt(nil, nil)
	e.memoryModel()
	e.sourceInformation()
}

func (e *emitter) memoryModel() {
	addressing, memory := word(grammar.AddressingModelPhysical64), word(grammar.MemoryModelOpenCL)
	if e.target.PointerBits == 32 {
		addressing = word(grammar.AddressingModelPhysical32)
	}
	e.Add(output.MemoryModelSection, grammar.OpMemoryModel, addressing, memory)
}

// standAt makes an instruction of function in, or a global, the origin of all that is emitted next.
func (e *emitter) standAt(in *ir.Function, at *ir.Value) {
	e.in, e.at = in, at
	e.Tag = e.origin.tag(in, at)
}

// fail records a fault at the current place. Emission goes on, to find the other faults, and its output is dropped.
func (e *emitter) fail(rule *diag.Rule, format string, args ...any) *diag.Diagnostic {
	return e.report.Errorf(e.in, e.at, rule, format, args...)
}

func (e *emitter) unsupported(format string, args ...any) *diag.Diagnostic {
	return e.fail(diag.IRUnsupported, format, args...)
}

// placeholder stands in for a value of lowered type t after a fault.
func (e *emitter) placeholder(t *ir.Type) value { return value{e.NewID(), atCompileTime, t} }

// op emits an operation whose result has lowered type t.
func (e *emitter) op(op grammar.Op, t *ir.Type, operands ...word) value {
	if e.inConstant {
		return e.specConstantOp(op, t, operands)
	}
	resultType := e.typeID(t)
	e.last.op, e.last.id = op, e.NewID()
	e.Define(output.FunctionSection, op, resultType, e.last.id, operands...)
	return value{e.last.id, atRunTime, t}
}

// do emits an instruction without a result.
func (e *emitter) do(op grammar.Op, operands ...word) { e.Add(output.FunctionSection, op, operands...) }

// openCL emits an instruction of the OpenCL.std set.
func (e *emitter) openCL(op grammar.ExtOp, t *ir.Type, operands ...word) value {
	mark := e.push(e.importOpenCL(), word(op))
	e.push(operands...)
	return e.op(grammar.OpExtInst, t, e.pop(mark)...)
}

func (e *emitter) importOpenCL() spirv.ID {
	if e.openCLSet == 0 {
		e.openCLSet = e.NewID()
		e.Define(output.ImportSection, grammar.OpExtInstImport, 0, e.openCLSet, output.AppendLiteral(nil, grammar.OpenCLSet.String())...)
	}
	return e.openCLSet
}

// push adds operands to the stack, and returns where they start. Working out one
// operand may emit other instructions, which use the stack above it.
func (e *emitter) push(operands ...word) (mark int) {
	mark = len(e.stack)
	e.stack = append(e.stack, operands...)
	return mark
}

func (e *emitter) pushString(text string) { e.stack = output.AppendLiteral(e.stack, text) }

// pop takes the operands from mark on off the stack. They stay intact until the next push.
func (e *emitter) pop(mark int) []word {
	operands := e.stack[mark:]
	e.stack = e.stack[:mark]
	return operands
}
