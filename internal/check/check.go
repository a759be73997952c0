// Package check runs rules over a SPIR-V module and collects what they find.
// The core validator and the extension rules are both written against it.
package check

import (
	"cmp"
	"slices"
	"sync"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Context is what a rule sees. Each worker has its own, and they share the module.
type Context struct {
	*facts.Module
	Policy  *policy.Policy
	Env     target.Env
	Options *Options
	// Function is the one being checked, and graph.None in a module rule or outside any function.
	Function graph.Node

	common  *common
	found   []finding
	errors  int
	scratch []any
}

// common is what the workers of one run share.
type common struct {
	facts   facts.Module
	options Options
	first   Context
	workers []*Context
	naming  sync.Once
	namer   *Namer
	// lock guards shared.
	lock   sync.Mutex
	shared []any
}

type finding struct {
	*diag.Diagnostic
	at spirv.Index
}

// Allocating a run's tables would take a fifth of the time for a small module.
var runs = sync.Pool{New: func() any { return new(common) }}

// Start summarises m, and returns the context for checking it under p. Finish ends the run.
func Start(m *spirv.Module, p *policy.Policy, options Options) *Context {
	run := runs.Get().(*common)
	run.facts.Load(m)
	return run.start(&run.facts, p, options)
}

// StartWith is Start for a caller that already has the facts, which stay its own.
func StartWith(f *facts.Module, p *policy.Policy, options Options) *Context {
	return runs.Get().(*common).start(f, p, options)
}

func (run *common) start(f *facts.Module, p *policy.Policy, options Options) *Context {
	c := &run.first
	c.Module, c.Policy, c.Env, c.Options, c.Function, c.common = f, p, p.Target(), &run.options, graph.None, run
	run.options, run.workers = options, append(run.workers, c)
	return c
}

// Finish returns the findings in module order, each once and with its place. Neither c nor the facts that Start made may be used again.
func (c *Context) Finish() diag.List {
	run := c.common
	var all []finding
	for _, worker := range run.workers {
		all = append(all, worker.found...)
	}
	var list diag.List
	for _, f := range earliest(all) {
		list = append(list, c.namer().Locate(f.Diagnostic, f.at))
	}
	run.facts.Unload()
	run.first, run.naming, run.namer = Context{scratch: scratch.Emptied(c.scratch)}, sync.Once{}, nil
	run.workers, run.shared = scratch.Emptied(run.workers), scratch.Emptied(run.shared)
	runs.Put(run)
	return list.Limited()
}

func (c *Context) namer() *Namer {
	c.common.naming.Do(func() { c.common.namer = NewNamer(c.Module) })
	return c.common.namer
}

// IsVulkan reports whether Vulkan's rules apply.
func (c *Context) IsVulkan() bool { return c.Env.API == target.Vulkan }

// IsOpenCL reports whether OpenCL's rules apply.
func (c *Context) IsOpenCL() bool { return c.Env.API == target.OpenCL }

// AtLeast reports whether the module declares version v or a later one.
func (c *Context) AtLeast(v grammar.Version) bool { return c.Version() >= v }

// CurrentModels returns the models of the entry points that reach the function being checked.
func (c *Context) CurrentModels() facts.ModelSet { return c.Models(c.Function) }

// Enabled reports whether findings of a rule are wanted, so that costly work for one that is off can be skipped.
func (c *Context) Enabled(rule *diag.Rule) bool { return c.Policy.Severity(rule) != diag.Off }

// Errorf reports a finding at an instruction, or at the whole module if at.Index is spirv.NoIndex.
// Among args, a spirv.ID is written as its name and a *facts.Type in words; use %v for both.
func (c *Context) Errorf(at spirv.Inst, rule *diag.Rule, format string, args ...any) *diag.Diagnostic {
	severity := c.Policy.Severity(rule)
	if severity == diag.Error {
		c.errors++
	}
	if severity == diag.Off {
		return &diag.Diagnostic{Rule: rule}
	}
	for i, arg := range args {
		switch arg := arg.(type) {
		case spirv.ID:
			args[i] = c.Name(arg)
		case *facts.Type:
			args[i] = c.Describe(arg, c.Name)
		}
	}
	d := diag.New(rule, format, args...)
	d.Severity = severity
	c.found = append(c.found, finding{d, at.Index})
	if len(c.found) >= 4*diag.MaxDiagnostics {
		c.found = earliest(c.found)
	}
	return d
}

// WholeModule is the place of a finding that belongs to no instruction.
var WholeModule = spirv.Inst{Index: spirv.NoIndex}

// Name returns an id as messages write it, such as "%float".
func (c *Context) Name(id spirv.ID) string { return c.namer().Name(id) }

// Errors counts the errors that this worker has reported. A rule compares it before and after a step to avoid a cascade.
func (c *Context) Errors() int { return c.errors }

// Failed reports whether any worker has reported an error. It is for use between runs.
func (c *Context) Failed() bool {
	return slices.ContainsFunc(c.common.workers, func(w *Context) bool { return w.errors > 0 })
}

// earliest sorts findings, drops repeats, and keeps only one more than can be reported. Errors are the last to go.
func earliest(found []finding) []finding {
	order := func(a, b finding) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.Message, b.Message)) }
	slices.SortFunc(found, func(a, b finding) int { return cmp.Or(cmp.Compare(a.Severity, b.Severity), order(a, b)) })
	found = slices.CompactFunc(found, func(a, b finding) bool { return order(a, b) == 0 })
	found = found[:min(len(found), diag.MaxDiagnostics+1)]
	slices.SortStableFunc(found, order)
	return found
}

// Scratch returns this worker's own T, which starts as the zero value and is kept from call to call.
func Scratch[T any](c *Context) *T {
	mine := held[T](c.scratch)
	if mine == nil {
		mine = new(T)
		c.scratch = append(c.scratch, mine)
	}
	return mine
}

// Shared returns the module's one T, which the first caller builds. It must not change afterwards.
func Shared[T any](c *Context, build func(*Context) *T) *T {
	entry := held[shared[T]](c.scratch)
	if entry == nil {
		c.common.lock.Lock()
		if entry = held[shared[T]](c.common.shared); entry == nil {
			entry = new(shared[T])
			c.common.shared = append(c.common.shared, entry)
		}
		c.common.lock.Unlock()
		entry.once.Do(func() { entry.value = build(c) })
		c.scratch = append(c.scratch, entry)
	}
	return entry.value
}

type shared[T any] struct {
	once  sync.Once
	value *T
}

// held returns the *T in list, or nil.
func held[T any](list []any) *T {
	for _, item := range list {
		if mine, ok := item.(*T); ok {
			return mine
		}
	}
	return nil
}
