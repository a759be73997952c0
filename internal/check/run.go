package check

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/parallel"
	"github.com/spvreq/spvreq/spirv"
)

// An InstChecker checks one instruction. A pointer to static data can be one without a closure, which start-up would have to allocate.
type InstChecker interface {
	Check(c *Context, inst spirv.Inst)
}

// An InstRule is an InstChecker that is a function.
type InstRule func(c *Context, inst spirv.Inst)

// Check calls the rule.
func (r InstRule) Check(c *Context, inst spirv.Inst) { r(c, inst) }

// A Table holds rules by what they apply to. Once filled it is only read.
type Table struct {
	modules   []func(*Context)
	functions []func(*Context, spirv.Function)
	// ops holds each opcode's part of checkers.
	ops      [grammar.NumOps]struct{ start, end uint16 }
	checkers []InstChecker
}

// OnModule adds rules that run once. They may run at the same time as any other rule.
func (t *Table) OnModule(rules ...func(*Context)) { t.modules = append(t.modules, rules...) }

// OnFunction adds rules that run once for each function.
func (t *Table) OnFunction(rules ...func(*Context, spirv.Function)) {
	t.functions = append(t.functions, rules...)
}

// On adds a rule for each instruction with one of ops. An instruction's rules
// run in the order added, and stop at the first that reports an error.
func (t *Table) On(rule InstRule, ops ...grammar.Op) { t.Add(rule, ops...) }

// Add is On for any InstChecker.
func (t *Table) Add(checker InstChecker, ops ...grammar.Op) {
	const usualCount = 1024
	if t.checkers == nil {
		t.checkers = make([]InstChecker, 0, usualCount)
	}
	// Most opcodes have one rule, and share it.
	alone := uint16(len(t.checkers))
	t.checkers = append(t.checkers, checker)
	for _, op := range ops {
		own := &t.ops[op.Index()]
		if own.end == 0 {
			own.start, own.end = alone, alone+1
			continue
		}
		start := len(t.checkers)
		t.checkers = append(append(t.checkers, t.checkersOf(op)...), checker)
		own.start, own.end = uint16(start), uint16(len(t.checkers))
	}
}

func (t *Table) checkersOf(op grammar.Op) []InstChecker {
	own := t.ops[op.Index()]
	return t.checkers[own.start:own.end]
}

// Apply runs the rules of an instruction's opcode on it.
func (t *Table) Apply(c *Context, inst spirv.Inst) { c.apply(t.checkersOf(inst.Op), inst) }

// Covers reports whether op has a rule of its own.
func (t *Table) Covers(op grammar.Op) bool { return len(t.checkersOf(op)) > 0 }

// instsPerWorker is the least work that repays a goroutine.
const instsPerWorker = 6000

// Run applies the table's rules to the whole module, on several cores if it is large.
func (c *Context) Run(t *Table) {
	jobs, workers := len(t.modules)+1+len(c.Functions), parallel.Workers(int(c.Len()), instsPerWorker)
	for len(c.common.workers) < workers {
		c.common.workers = append(c.common.workers, &Context{Module: c.Module, Policy: c.Policy, Env: c.Env, Options: c.Options, common: c.common})
	}
	parallel.For(jobs, workers, func(worker, job int) {
		w := c.common.workers[worker]
		if w.Function = graph.None; job < len(t.modules) {
			t.modules[job](w)
		} else {
			w.runSection(t, job-len(t.modules)-1)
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
	for i := start; i < end && t.checkers != nil; i++ {
		if rules := t.checkersOf(c.Op(i)); len(rules) > 0 {
			c.apply(rules, c.Inst(i))
		}
	}
}

// apply stops at the first rule that finds an error, so that a rule may rely on those before it.
func (c *Context) apply(rules []InstChecker, inst spirv.Inst) {
	before := c.errors
	for _, rule := range rules {
		if rule.Check(c, inst); c.errors != before {
			return
		}
	}
}
