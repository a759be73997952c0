package check

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/spirv"
)

// An InstRule checks one instruction.
type InstRule func(c *Context, inst spirv.Inst)

// A Table holds rules by what they apply to. Once filled it is only read.
type Table struct {
	modules   []func(*Context)
	functions []func(*Context, spirv.Function)
	ops       [grammar.NumOps][]InstRule
}

// OnModule adds rules that run once. They may run at the same time as any other rule.
func (t *Table) OnModule(rules ...func(*Context)) { t.modules = append(t.modules, rules...) }

// OnFunction adds rules that run once for each function.
func (t *Table) OnFunction(rules ...func(*Context, spirv.Function)) {
	t.functions = append(t.functions, rules...)
}

// On adds a rule for each instruction with one of ops. An instruction's rules
// run in the order added, and stop at the first that reports an error.
func (t *Table) On(rule InstRule, ops ...grammar.Op) {
	// Most opcodes have one rule, and sharing its list keeps start-up short.
	alone := []InstRule{rule}
	for _, op := range ops {
		if own := &t.ops[op.Index()]; *own == nil {
			*own = alone
		} else {
			*own = append(*own, rule)
		}
	}
}

// Apply runs the rules of an instruction's opcode on it.
func (t *Table) Apply(c *Context, inst spirv.Inst) { c.apply(t.ops[inst.Op.Index()], inst) }

// Covers reports whether op has a rule of its own.
func (t *Table) Covers(op grammar.Op) bool { return len(t.ops[op.Index()]) > 0 }

// instsPerWorker is the least work that repays a goroutine.
const instsPerWorker = 1500

// Run applies the table's rules and any more rules for the whole module, on several cores if it is large.
func (c *Context) Run(t *Table, more ...func(*Context)) {
	workers := parallel.Workers(int(c.Len()), instsPerWorker)
	for len(c.common.workers) < workers {
		c.common.workers = append(c.common.workers, &Context{Module: c.Module, Env: c.Env, Options: c.Options, common: c.common})
	}
	modules := len(more) + len(t.modules)
	parallel.For(modules+1+len(c.Functions), workers, func(worker, job int) {
		w := c.common.workers[worker]
		switch w.Function = graph.None; {
		case job < len(more):
			more[job](w)
		case job < modules:
			t.modules[job-len(more)](w)
		default:
			w.runSection(t, job-modules-1)
		}
	})
	c.Function = graph.None
}

// runSection checks a function and whatever lies between it and the next. Section -1 is what precedes the first.
func (c *Context) runSection(t *Table, section int) {
	start, end := spirv.Index(0), c.Len()
	if section >= 0 {
		function := c.Functions[section]
		c.Function = graph.Node(section)
		c.runInstructions(t, function.Start, function.End)
		for _, rule := range t.functions {
			rule(c, function)
		}
		c.Function, start = graph.None, function.End
	}
	if section+1 < len(c.Functions) {
		end = c.Functions[section+1].Start
	}
	c.runInstructions(t, start, end)
}

func (c *Context) runInstructions(t *Table, start, end spirv.Index) {
	for i := start; i < end; i++ {
		if rules := t.ops[c.Op(i).Index()]; len(rules) > 0 {
			c.apply(rules, c.Inst(i))
		}
	}
}

// apply stops at the first rule that finds an error, so that a rule may rely on those before it.
func (c *Context) apply(rules []InstRule, inst spirv.Inst) {
	before := c.errors
	for _, rule := range rules {
		if rule(c, inst); c.errors != before {
			return
		}
	}
}
