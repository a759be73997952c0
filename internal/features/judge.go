package features

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/graph"
	"github.com/spvreq/spvreq/modanalysis"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A Verdict says whether a device will load a module.
type Verdict struct {
	Device *device.Device
	// Loads is No if any blocker is, and otherwise Unknown if there is any.
	Loads    device.Answer
	Blockers []Blocker
}

// A Blocker is something that a module needs and that a device lacks, or may lack.
type Blocker struct {
	Rule    *diag.Rule
	Message string
	// Features are the alternatives, of which the device would need one.
	Features []string
	// EntryPoints names those that have the need. It is empty for a need of the whole module, or of unused code.
	EntryPoints []string
	// Declared is the capability or extension that has the need, if any, and Unused says that the module could do without it.
	Declared string
	Unused   bool
	At       spirv.Index
}

// Judge returns a device's verdict. analysis is called only if a declaration is in the way.
func (s *Survey) Judge(d *device.Device, analysis func() *modanalysis.Report) Verdict {
	v := Verdict{Device: d, Loads: device.Yes}
	s.judgeModule(&v)
	for _, r := range s.Requirements {
		answer := r.answer(d)
		// A capability and its extension often come from the same feature, which is then named once.
		named := func(b Blocker) bool { return r.Need != nil && slices.Equal(b.Features, r.Need.Names()) }
		if answer == device.Yes || strings.HasPrefix(r.Declared, "SPV_") && slices.ContainsFunc(v.Blockers, named) {
			continue
		}
		b := Blocker{Rule: diag.DeviceFeature, Message: r.explain(d, answer), Features: r.Need.Names(), Declared: r.Declared, At: r.at}
		if r.Declared != "" {
			b.EntryPoints, b.Unused = usersOf(analysis(), r.Declared)
		} else {
			b.EntryPoints = s.entriesOf(r)
		}
		v.add(answer, b)
	}
	for _, demand := range s.demands {
		demand.judge(&v)
	}
	return v
}

func (v *Verdict) add(answer device.Answer, b Blocker) {
	if answer == device.Unknown {
		b.Rule = diag.DeviceUnknown
	}
	v.Loads, v.Blockers = min(v.Loads, answer), append(v.Blockers, b)
}

func (r *Requirement) explain(d *device.Device, answer device.Answer) string {
	switch {
	case answer == device.No && r.Need == nil:
		return fmt.Sprintf("%q does not accept %s, which %v does not have", d.Name, r.Subject, d.Env.API)
	case answer == device.No:
		return fmt.Sprintf("%q lacks %v, which %s needs", d.Name, r.Need, r.Subject)
	case r.Need == nil:
		return fmt.Sprintf("it is unknown whether %q accepts %s, since no %v feature is known to stand for it", d.Name, r.Subject, d.Env.API)
	}
	return fmt.Sprintf("it is unknown whether %q has %v, which %s needs", d.Name, r.Need, r.Subject)
}

func (s *Survey) judgeModule(v *Verdict) {
	f, d := s.module, v.Device
	if !slices.Contains(d.Versions, f.Version()) {
		var loaded []string
		for _, version := range d.Versions {
			loaded = append(loaded, version.String())
		}
		message := fmt.Sprintf("%q does not load SPIR-V %v; it loads %s", d.Name, f.Version(), cmp.Or(strings.Join(loaded, ", "), "no SPIR-V at all"))
		v.add(device.No, Blocker{Rule: diag.DeviceFeature, Message: message, At: spirv.NoIndex})
	}
	switch {
	case s.api != target.OpenCL || f.PointerBits() == 0 || f.PointerBits() == d.AddressBits:
	case d.AddressBits == 0:
		message := fmt.Sprintf("it is unknown whether the addresses of %q suit a %v module", d.Name, f.Addressing)
		v.add(device.Unknown, Blocker{Message: message, At: spirv.NoIndex})
	default:
		message := fmt.Sprintf("%q has %d-bit addresses, and the module is %v", d.Name, d.AddressBits, f.Addressing)
		v.add(device.No, Blocker{Rule: diag.DeviceFeature, Message: message, At: spirv.NoIndex})
	}
}

func (n *demand) judge(v *Verdict) {
	limit, stated := v.Device.Limits[n.limit]
	if stated && n.amount <= limit || !stated && n.amount <= leastLimit(n.limit) {
		return
	}
	b := Blocker{Rule: diag.DeviceLimit, Features: []string{n.limit}, EntryPoints: []string{n.entry.Name}, At: n.at}
	use := fmt.Sprintf("%q uses "+n.subject, n.entry.Name, n.amount)
	if stated {
		b.Message = fmt.Sprintf("%s, and the %s of %q is %d", use, n.limit, v.Device.Name, limit)
		v.add(device.No, b)
	} else {
		b.Message = fmt.Sprintf("%s, and the %s of %q is unknown", use, n.limit, v.Device.Name)
		v.add(device.Unknown, b)
	}
}

// leastLimit returns what the Vulkan specification requires of every device.
func leastLimit(name string) uint64 {
	switch {
	case name == "maxComputeWorkGroupSize[2]":
		return 64
	case name == "maxComputeSharedMemorySize":
		return 16384
	case name == "maxMeshSharedMemorySize":
		return 28672
	case name == "maxTaskSharedMemorySize":
		return 32768
	case strings.HasPrefix(name, "max") && strings.Contains(name, "WorkGroup"):
		return 128
	}
	return 1
}

func usersOf(analysis *modanalysis.Report, declared string) (entryPoints []string, unused bool) {
	for _, e := range analysis.EntryPoints {
		if slices.ContainsFunc(e.Capabilities, isNamed[grammar.Capability](declared)) || slices.ContainsFunc(e.Extensions, isNamed[grammar.Extension](declared)) {
			entryPoints = append(entryPoints, e.Name)
		}
	}
	return entryPoints, slices.ContainsFunc(slices.Concat(analysis.Capabilities, analysis.Extensions), func(n modanalysis.Need) bool {
		return n.Name == declared && n.Unused()
	})
}

func isNamed[T fmt.Stringer](name string) func(T) bool {
	return func(item T) bool { return item.String() == name }
}

// entriesOf names the entry points that have a requirement, or reach a function that has it.
func (s *Survey) entriesOf(r *Requirement) (names []string) {
	var callers graph.Graph
	var reaching graph.Search
	callers.Reverse(&s.module.Calls)
	reaching.Run(&callers, r.functions...)
	for _, e := range s.module.EntryPoints {
		if e.Function != graph.None && reaching.Reached(e.Function) {
			names = append(names, e.Name)
		}
	}
	for _, e := range r.entries {
		names = append(names, e.Name)
	}
	return slices.Compact(names)
}
