package ir

import (
	"strings"
	"sync"

	"github.com/spvreq/spvreq/spirv/diag"
)

// A Module is one translation unit.
type Module struct {
	// Source is the text that each Pos refers to. For bitcode it has only a name.
	Source *diag.Source
	Types  *Types

	SourceFile, DataLayout, Triple string
	// Asm holds the lines of module-level assembly.
	Asm []string
	// TypedPointers is set when the input spells pointers as T*, as LLVM did before version 15.
	TypedPointers bool
	// OnlyDirectCalls is set by the verifier if nothing takes a function's address. No pass starts to.
	OnlyDirectCalls bool

	// Structs lists the identified structs in the order declared.
	Structs []*Type
	Comdats []*Comdat
	// Globals lists variables, functions, aliases and ifuncs. Those that a pass
	// declares come last, in an order that depends on scheduling.
	Globals       []*Global
	NamedMetadata []NamedMetadata

	lock   sync.RWMutex
	byName map[string]*Global
}

// NewModule returns an empty module.
func NewModule(source *diag.Source) *Module {
	return &Module{Source: source, Types: newTypes(), byName: map[string]*Global{}}
}

// A Comdat is a group of globals that a linker keeps or drops together.
type Comdat struct {
	Name, Selection string
}

// Linkage says how a global is seen from other modules.
type Linkage uint8

// The linkages.
const (
	External Linkage = iota
	Private
	Internal
	AvailableExternally
	LinkOnce
	LinkOnceODR
	WeakAny
	WeakODR
	Common
	Appending
	ExternWeak
	NumLinkages
)

func (l Linkage) String() string {
	return [NumLinkages]string{
		"external", "private", "internal", "available_externally", "linkonce", "linkonce_odr",
		"weak", "weak_odr", "common", "appending", "extern_weak",
	}[l]
}

// IsLocal reports whether no other module can see the global.
func (l Linkage) IsLocal() bool { return l == Private || l == Internal }

// Convention is a calling convention, numbered as in bitcode.
type Convention uint16

// The calling conventions that spvreq acts on.
const (
	CCall      Convention = 0
	SPIRFunc   Convention = 75
	SPIRKernel Convention = 76
)

// A Global is a variable, function, alias or ifunc. Its Value is its address,
// and carries its name, alignment and position.
type Global struct {
	Value
	// ValueType is the type of the variable or function itself.
	ValueType *Type
	// Init is a variable's initializer or what an alias stands for, and nil in a declaration.
	Init *Value
	// Function is set for a function.
	Function *Function

	Linkage                                   Linkage
	Constant, ExternallyInitialized, DSOLocal bool
	// Synthetic marks a global that a pass added.
	Synthetic bool
	// These are keywords as LLVM spells them, such as "hidden" or "thread_local(localexec)", or empty.
	Visibility, DLLStorage, ThreadLocal, UnnamedAddr string
	// Sanitizers are keywords too, such as "no_sanitize_address".
	Sanitizers                    []string
	Section, Partition, CodeModel string
	Comdat                        *Comdat
	// Attrs is never nil. A variable uses only its Function set.
	Attrs *Attrs
	// Attachments includes !dbg.
	Attachments []Attachment

	link Extra
}

// NewGlobal returns a global that is in no module yet. Its Type is that of its address.
func NewGlobal(op Op, name string, valueType, address *Type) *Global {
	g := &Global{Value: Value{Op: op, Name: name, Type: address}, ValueType: valueType, Attrs: &noAttrs}
	g.link.Global, g.Extra = g, &g.link
	if op == OpFunction {
		g.Function = &Function{Global: g}
	}
	return g
}

// Attachment returns the global's first metadata of one kind, such as "reqd_work_group_size", or nil.
func (g *Global) Attachment(kind string) *Metadata { return findAttachment(g.Attachments, kind) }

// IsReserved reports whether a name is one that LLVM keeps for itself.
func IsReserved(name string) bool { return strings.HasPrefix(name, "llvm.") }

// IsIntrinsic reports whether f is one of LLVM's own functions. It accepts a nil f, which is none.
func (f *Function) IsIntrinsic() bool { return f != nil && IsReserved(f.Name) }

// HasPrefix reports whether the global's name starts with prefix.
func (g *Global) HasPrefix(prefix string) bool { return strings.HasPrefix(g.Name, prefix) }

// Add appends g to the module. Its name must be new, or empty.
func (m *Module) Add(g *Global) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.add(g)
}

func (m *Module) add(g *Global) {
	g.ID = int32(len(m.Globals))
	m.Globals = append(m.Globals, g)
	if g.Name != "" {
		m.byName[g.Name] = g
	}
	if g.Function != nil {
		g.Function.Module = m
	}
}

// Lookup returns the global with a name, or nil.
func (m *Module) Lookup(name string) *Global {
	m.lock.RLock()
	defer m.lock.RUnlock()
	return m.byName[name]
}

// Remove drops the globals that unwanted selects, which nothing may still use, and renumbers the rest.
func (m *Module) Remove(unwanted func(*Global) bool) {
	all := m.Globals
	m.Globals = make([]*Global, 0, len(all))
	for _, g := range all {
		if unwanted(g) {
			delete(m.byName, g.Name)
			continue
		}
		g.ID = int32(len(m.Globals))
		m.Globals = append(m.Globals, g)
	}
}

// PointerTo returns the type of a pointer to pointee, in the module's own style: typed or opaque.
func (m *Module) PointerTo(pointee *Type, space AddrSpace) *Type {
	if !m.TypedPointers {
		pointee = nil
	}
	return m.Types.Pointer(pointee, space)
}

// Declare returns the function with a name, adding a declaration if there is
// none. The name must determine the signature. It is safe for concurrent use.
func (m *Module) Declare(name string, signature *Type) *Function {
	known := m.Lookup(name)
	if known != nil && known.Function != nil && known.ValueType == signature {
		return known.Function
	}
	if known != nil {
		// The input already uses the name for something else.
		return m.Declare(name+".1", signature)
	}
	g := NewGlobal(OpFunction, name, signature, m.PointerTo(signature, PrivateSpace))
	g.Synthetic = true
	g.Function.makeParams()
	m.lock.Lock()
	if m.byName[name] == nil {
		m.add(g)
	}
	m.lock.Unlock()
	return m.Declare(name, signature)
}

// Definitions returns the functions that have a body.
func (m *Module) Definitions() []*Function {
	var defined []*Function
	for _, g := range m.Globals {
		if g.Function != nil && !g.Function.IsDeclaration() {
			defined = append(defined, g.Function)
		}
	}
	return defined
}

// Named returns the operands of named metadata, such as "opencl.kernels".
func (m *Module) Named(name string) []*Metadata {
	for _, named := range m.NamedMetadata {
		if named.Name == name {
			return named.Nodes
		}
	}
	return nil
}
