package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/modanalysis/internal/reach"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// places writes where instructions are. It is safe for concurrent use.
type places struct {
	module *facts.Module
	namer  *check.Namer
	users  firstUsers
	// functionNames go by place in Functions.
	functionNames []string
}

func newPlaces(f *facts.Module, g *reach.Graph) *places {
	p := &places{module: f, namer: check.NewNamer(f), users: findFirstUsers(f, g)}
	p.nameFunctions()
	return p
}

// nameFunctions prefers a debug name, then an entry point's, then the name for linking.
func (p *places) nameFunctions() {
	f := p.module
	p.functionNames = make([]string, len(f.Functions))
	name := func(id spirv.ID, inst spirv.Inst, operand int) {
		if function := f.FunctionNamed(id); function != graph.None && p.functionNames[function] == "" {
			text, _ := inst.Text(operand)
			p.functionNames[function] = diag.Shorten(text)
		}
	}
	for inst := range f.Range(0, f.FirstFunction()) {
		if inst.Op == grammar.OpName {
			name(inst.ID(0), inst, 1)
		}
	}
	for _, entry := range f.EntryPoints {
		name(entry.ID, f.Inst(entry.Index), 2)
	}
	for _, function := range f.Functions {
		if linkage := f.Decoration(function.ID, facts.Whole, grammar.DecorationLinkageAttributes); linkage != nil {
			name(function.ID, f.Inst(linkage.Index), 2)
		}
	}
}

func (p *places) functionName(function int) string {
	if name := p.functionNames[function]; name != "" {
		return name
	}
	return p.namer.Name(p.module.Functions[function].ID)
}

func (p *places) reason(phrase string, at spirv.Index) Reason {
	if at == spirv.NoIndex {
		return Reason{Phrase: phrase}
	}
	var place diag.Diagnostic
	p.namer.Locate(&place, at)
	r := Reason{Phrase: phrase, Instruction: place.Instruction, Text: p.namer.Instruction(at), Position: place.Position, Source: place.Source}
	user := p.users.of(subjectOf(p.module, at))
	if function := p.module.FunctionAt(user); function >= 0 {
		r.Function = p.functionName(function)
	}
	if r.Function != "" && user != at {
		p.namer.Locate(&place, user)
		if place.Source.Line != 0 {
			r.Source = place.Source
		}
		if r.Position.Line == 0 {
			r.Position = place.Position
		}
	}
	return r
}
