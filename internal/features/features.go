// Package features works out what a module asks of a device: the Vulkan or
// OpenCL features behind its declarations, those that no capability expresses,
// and how much of each limit it uses. It then judges devices against that.
package features

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/spirv"
)

// A Requirement is one thing that a device must have.
type Requirement struct {
	// Subject is what in the module has the need: "the capability Float64", "a 64-bit atomic in a buffer".
	Subject string
	// Need is nil if the API's specification does not say what the subject takes.
	Need target.Need
	// Declared is the capability or extension that the requirement is for, if any.
	Declared string

	at spirv.Index
	// functions and entries hold what has the requirement. With neither, it is the whole module's.
	functions []graph.Node
	entries   []*facts.EntryPoint
	answer    func(*device.Device) device.Answer
}

// A demand is how much of a limit an entry point uses.
type demand struct {
	// subject has a %d for the amount.
	subject, limit string
	amount         uint64
	entry          *facts.EntryPoint
	at             spirv.Index
}

// A Survey is all that one module asks of the devices of one API.
type Survey struct {
	Requirements []*Requirement

	module       *facts.Module
	api          target.API
	demands      []demand
	known        map[[2]string]*Requirement
	writable     map[spirv.ID]bool
	sizeConstant spirv.Inst
	// at and function are the instruction being read.
	at       spirv.Index
	function graph.Node
}

// Of surveys a module, which need not be valid.
func Of(f *facts.Module, api target.API) *Survey {
	s := &Survey{module: f, api: api, known: map[[2]string]*Requirement{}, writable: map[spirv.ID]bool{}}
	if api != target.Vulkan && api != target.OpenCL {
		return s
	}
	s.function = graph.None
	for inst := range f.All() {
		if s.at = inst.Index; inst.Op == grammar.OpFunction {
			s.function = graph.Node(f.FunctionAt(inst.Index))
		}
		s.instruction(inst)
	}
	s.function, s.sizeConstant = graph.None, findSizeConstant(f)
	for i := range f.EntryPoints {
		s.entryPoint(&f.EntryPoints[i])
	}
	s.sharedMemory()
	return s
}

// ToEnable returns the requirements that not every device of env meets, and whose need is known.
func (s *Survey) ToEnable(env target.Env) []*Requirement {
	return slices.DeleteFunc(slices.Clone(s.Requirements), func(r *Requirement) bool { return r.Need == nil || env.Guarantees(r.Need) })
}

func (s *Survey) instruction(inst spirv.Inst) {
	switch {
	case inst.Op == grammar.OpCapability:
		c := grammar.Capability(inst.Operand(0))
		r := s.require("the capability "+c.String(), s.api.CapabilityNeed(c))
		r.Declared, r.answer = c.String(), func(d *device.Device) device.Answer { return d.Capability(c) }
	case inst.Op == grammar.OpExtension:
		var need target.Need
		name, _ := inst.Text(0)
		if e, ok := grammar.ExtensionNamed(name); ok {
			need = s.api.ExtensionNeed(e)
		}
		s.require("the extension "+name, need).Declared = name
	case s.api == target.Vulkan:
		s.vulkanInstruction(inst)
	default:
		s.openCLInstruction(inst)
	}
}

func (s *Survey) entryPoint(e *facts.EntryPoint) {
	s.workgroupSize(e)
	if s.api == target.Vulkan {
		s.vulkanEntryPoint(e)
	}
}

// require records that the current instruction has a need.
func (s *Survey) require(subject string, need target.Need) *Requirement {
	key := [2]string{subject}
	if len(need) > 0 {
		key[1] = need[0].Name
	}
	r := s.known[key]
	if r == nil {
		r = &Requirement{Subject: subject, Need: need, at: s.at}
		r.answer = func(d *device.Device) device.Answer { return d.Meets(need) }
		s.known[key], s.Requirements = r, append(s.Requirements, r)
	}
	if s.function != graph.None && (r.functions == nil || r.functions[len(r.functions)-1] != s.function) {
		r.functions = append(r.functions, s.function)
	}
	return r
}

// requireOf records that an entry point has a need, because of the instruction at.
func (s *Survey) requireOf(e *facts.EntryPoint, at spirv.Index, subject string, need target.Need) {
	s.at = at
	r := s.require(subject, need)
	r.entries = append(r.entries, e)
}

// member is the need for a Vulkan feature or property that any of the versions and extensions in from defines.
func member(name string, from ...string) target.Need { return target.Need{{Name: name, From: from}} }
