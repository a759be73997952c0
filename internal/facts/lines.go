package facts

import (
	"sort"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Lines gives instructions their place in the original program, from OpLine and the debug information sets.
type Lines struct {
	module *Module
	// runs holds each change of marker, in order.
	runs []lineRun
	// described leads from a global variable or function to the debug instruction that describes it.
	described map[spirv.Index]spirv.Index
}

// A lineRun says that from start on, marker gives the place. The marker may be spirv.NoIndex.
type lineRun struct{ start, marker spirv.Index }

// NewLines reads the whole module, so it is for when there is something to report.
func NewLines(f *Module) *Lines {
	l := &Lines{module: f, runs: []lineRun{{0, spirv.NoIndex}}, described: map[spirv.Index]spirv.Index{}}
	// A line is more exact than a scope. Both end with their block.
	line, scope, inBlock := spirv.NoIndex, spirv.NoIndex, false
	for inst := range f.All() {
		set, op := f.Extended(inst)
		switch {
		case inst.Op == grammar.OpLine || set == grammar.ShaderDebugSet && op == grammar.ShaderDebugLine:
			line = inst.Index
		case inst.Op == grammar.OpNoLine || set == grammar.ShaderDebugSet && op == grammar.ShaderDebugNoLine:
			line = spirv.NoIndex
		case inst.Op == grammar.OpLabel:
			if inBlock && line != inst.Index-1 {
				line = spirv.NoIndex
			}
			scope, inBlock = spirv.NoIndex, true
		case set.IsDebugInfo():
			scope = l.readDebug(inst, scope)
		}
		marker := line
		if marker == spirv.NoIndex {
			marker = scope
		}
		if marker != l.runs[len(l.runs)-1].marker {
			l.runs = append(l.runs, lineRun{inst.Index, marker})
		}
		if inst.Op == grammar.OpFunctionEnd {
			line, scope, inBlock = spirv.NoIndex, spirv.NoIndex, false
		}
	}
	return l
}

// The operands of an OpExtInst, which start with its set and number. The three sets agree on these and on the numbers.
const (
	firstArgument = 2
	// A DebugFunction or DebugGlobalVariable has a name and a type before its source, line and column.
	declarationSource = firstArgument + 2
	describedVariable = firstArgument + 7
	describedFunction = firstArgument + 9
)

// readDebug notes what a debug instruction describes, and returns the scope that follows it.
func (l *Lines) readDebug(inst spirv.Inst, scope spirv.Index) spirv.Index {
	f := l.module
	switch set, op := f.Extended(inst); {
	case op == grammar.ShaderDebugScope:
		return f.DefIndex(inst.ID(firstArgument))
	case op == grammar.ShaderDebugNoScope:
		return spirv.NoIndex
	case op == grammar.ShaderDebugGlobalVariable && f.DefOp(inst.ID(describedVariable)) == grammar.OpVariable:
		l.described[f.DefIndex(inst.ID(describedVariable))] = inst.Index
	case op == grammar.ShaderDebugFunction && set != grammar.ShaderDebugSet && f.DefOp(inst.ID(describedFunction)) == grammar.OpFunction:
		l.described[f.DefIndex(inst.ID(describedFunction))] = inst.Index
	case op == grammar.ShaderDebugFunctionDefinition && set == grammar.ShaderDebugSet:
		l.described[f.DefIndex(inst.ID(firstArgument+1))] = f.DefIndex(inst.ID(firstArgument))
	}
	return scope
}

// At returns the place of an instruction, which is zero if the module does not say.
func (l *Lines) At(at spirv.Index) diag.Position {
	marker, ok := l.described[at]
	if !ok {
		marker = l.runs[max(0, sort.Search(len(l.runs), func(i int) bool { return l.runs[i].start > at })-1)].marker
	}
	if at == spirv.NoIndex || marker == spirv.NoIndex {
		return diag.Position{}
	}
	inst := l.module.Inst(marker)
	switch set, op := l.module.Extended(inst); {
	case inst.Op == grammar.OpLine:
		return l.position(inst, 0, 1, 2)
	case !set.IsDebugInfo():
	case op == grammar.ShaderDebugLine:
		return l.position(inst, firstArgument, firstArgument+1, firstArgument+3)
	case op == grammar.ShaderDebugLexicalBlock:
		return l.position(inst, firstArgument, firstArgument+1, firstArgument+2)
	case op == grammar.ShaderDebugFunction || op == grammar.ShaderDebugGlobalVariable:
		return l.position(inst, declarationSource, declarationSource+1, declarationSource+2)
	}
	return diag.Position{}
}

// position reads three operands of a marker. Its numbers are constants in the shader set, and literals elsewhere.
func (l *Lines) position(marker spirv.Inst, source, line, column int) diag.Position {
	f := l.module
	number := func(operand int) int {
		if set, _ := f.Extended(marker); set != grammar.ShaderDebugSet {
			return int(marker.Operand(operand))
		}
		value, _ := f.Uint(marker.ID(operand))
		return int(uint32(value))
	}
	file := f.Def(marker.ID(source))
	if file.Op != grammar.OpString {
		file = f.Def(file.ID(firstArgument))
	}
	if file.Op != grammar.OpString || number(line) == 0 {
		return diag.Position{}
	}
	name := spirv.AppendText(nil, file.Operands()[:min(file.NumOperands(), maxFileNameWords)])
	return diag.Position{File: string(name), Line: number(line), Column: number(column)}
}

// maxFileNameWords keeps the cost of each position small, whatever the string holds.
const maxFileNameWords = 256
