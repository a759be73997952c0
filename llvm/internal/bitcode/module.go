package bitcode

import (
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// The records of the module block.
const (
	versionRecord    = 1
	tripleRecord     = 2
	dataLayoutRecord = 3
	asmRecord        = 4
	sectionRecord    = 5
	variableRecord   = 7
	functionRecord   = 8
	gcRecord         = 11
	comdatRecord     = 12
	aliasRecord      = 14
	sourceFileRecord = 16
	ifuncRecord      = 18
)

// stringTableVersion is the version of the module block since names moved to the string table.
const stringTableVersion = 2

// A moduleReader reads the module block.
type moduleReader struct {
	*reader
	version uint64
	globals []*ir.Global
	// uses are the constants that globals name, which come after them.
	uses         []constantUse
	hasConstants bool
}

type constantUse struct {
	place  **ir.Value
	number uint64
}

func (r *reader) readModule(b *block) {
	m := moduleReader{reader: r}
	r.nodes = &nodeTable{}
	var inner block
	for found := r.next(b, &inner); found != noEntry; found = r.next(b, &inner) {
		if found == recordEntry {
			m.record()
		} else {
			m.block(&inner)
		}
	}
	for _, use := range m.uses {
		*use.place = r.known(use.number)
	}
	m.listGlobals()
	r.globalValues, r.values, r.globalNodes = r.values, nil, r.nodes
}

func (m *moduleReader) block(b *block) {
	if m.version != stringTableVersion {
		m.failTooOld()
	}
	switch m.enter(b); b.kind {
	case infoBlock:
		m.readBlockInfo(b)
	case typeBlock:
		m.readTypes(b)
	case attributeGroupBlock:
		m.readAttrGroups(b)
	case attributeListBlock:
		m.readAttrLists(b)
	case constantsBlock:
		m.readConstants(b, &m.hasConstants)
	case metadataKindBlock:
		for m.nextRecord(b) {
			kind := m.take()
			m.metadataKinds[kind] = stringOf(m.ops)
		}
	case metadataBlock:
		m.readMetadata(b)
	case bundleTagBlock:
		m.bundleTags = m.readStrings(b)
	case syncScopeBlock:
		m.syncScopes = m.readStrings(b)
	case functionBlock:
		m.bodies = append(m.bodies, *b)
	}
	m.leave(b)
}

func (r *reader) readStrings(b *block) (all []string) {
	for r.nextRecord(b) {
		all = append(all, stringOf(r.ops))
	}
	return all
}

func (m *moduleReader) record() {
	switch m.code {
	case versionRecord:
		m.version = m.take()
	case tripleRecord:
		m.module.Triple = stringOf(m.ops)
	case dataLayoutRecord:
		m.module.DataLayout = stringOf(m.ops)
		m.allocaSpace = allocaSpace(m.module.DataLayout)
	case sourceFileRecord:
		m.module.SourceFile = stringOf(m.ops)
	case asmRecord:
		m.module.Asm = strings.Split(strings.TrimSuffix(stringOf(m.ops), "\n"), "\n")
	case sectionRecord:
		m.sections = append(m.sections, stringOf(m.ops))
	case gcRecord:
		m.gcs = append(m.gcs, stringOf(m.ops))
	case comdatRecord:
		name := m.takeName()
		selection := chooseOptional(&m.stream, comdatSelections[:], m.take(), "comdat selection")
		m.module.Comdats = append(m.module.Comdats, &ir.Comdat{Name: name, Selection: selection})
	case variableRecord:
		m.add(m.variable())
	case functionRecord:
		m.add(m.functionHeader())
	case aliasRecord:
		m.add(m.alias(ir.OpAlias))
	case ifuncRecord:
		m.add(m.alias(ir.OpIFunc))
	}
}

// allocaSpace returns the address space of an alloca whose record names none.
func allocaSpace(dataLayout string) ir.AddrSpace {
	for part := range strings.SplitSeq(dataLayout, "-") {
		if digits, found := strings.CutPrefix(part, "A"); found {
			space, _ := strconv.ParseUint(digits, 10, 24)
			return ir.AddrSpace(space)
		}
	}
	return ir.PrivateSpace
}

// takeName reads a place in the string table. A record may leave out one that is empty.
func (r *reader) takeName() string {
	offset, size := r.optional(), r.optional()
	if limit := uint64(len(r.strings)); size > limit || offset > limit-size {
		r.fail("a name is not in the string table")
		return ""
	}
	return r.strings[offset : offset+size]
}

func (m *moduleReader) add(g *ir.Global) {
	// Text leaves dso_local out where it is implied.
	g.DSOLocal = g.DSOLocal && !g.Linkage.IsLocal() && (g.Visibility == "" || g.Linkage == ir.ExternWeak)
	if m.afford(uint64(len(g.Name))) {
		m.globals, m.values = append(m.globals, g), append(m.values, &g.Value)
	}
}

// listGlobals fills the module in the order that LLVM prints, so that bitcode and text compile alike.
func (m *moduleReader) listGlobals() {
	for _, op := range [...]ir.Op{ir.OpVariable, ir.OpAlias, ir.OpIFunc, ir.OpFunction} {
		for _, g := range m.globals {
			if g.Op != op {
				continue
			}
			if g.Name != "" && m.module.Lookup(g.Name) != nil {
				m.fail("two globals have one name")
			}
			m.module.Add(g)
		}
	}
}

var (
	comdatSelections = [...]string{"any", "exactmatch", "largest", "nodeduplicate", "samesize"}
	visibilities     = [...]string{"", "hidden", "protected"}
	dllStorages      = [...]string{"", "dllimport", "dllexport"}
	unnamedAddrs     = [...]string{"", "unnamed_addr", "local_unnamed_addr"}
	codeModels       = [...]string{"", "tiny", "small", "kernel", "medium", "large"}
	sanitizers       = [...]string{"no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"}
	threadLocals     = [...]string{"", "thread_local", "thread_local(localdynamic)", "thread_local(initialexec)", "thread_local(localexec)"}
	// The numbers left out are those of linkages that LLVM no longer writes.
	linkages = [...]ir.Linkage{
		2: ir.Appending, 3: ir.Internal, 7: ir.ExternWeak, 8: ir.Common, 9: ir.Private, 12: ir.AvailableExternally,
		16: ir.WeakAny, 17: ir.WeakODR, 18: ir.LinkOnce, 19: ir.LinkOnceODR,
	}
)

func (m *moduleReader) keyword(table []string, what string) string {
	return choose(&m.stream, table, m.optional(), what)
}

func (m *moduleReader) linkage() ir.Linkage {
	return choose(&m.stream, linkages[:], m.take(), "linkage")
}

func (m *moduleReader) section() string {
	return chooseOptional(&m.stream, m.sections, m.take(), "section")
}

func (m *moduleReader) comdat() *ir.Comdat {
	return chooseOptional(&m.stream, m.module.Comdats, m.optional(), "comdat")
}

// optionalConstant reads the number of a constant plus one, or 0 for none.
func (m *moduleReader) optionalConstant(place **ir.Value) {
	if number := m.optional(); number != 0 {
		m.uses = append(m.uses, constantUse{place, number - 1})
	}
}

func (m *moduleReader) variable() *ir.Global {
	const isConstant, spaceShift = 1, 2
	name, t, flags := m.takeName(), m.takeType(), m.take()
	g := ir.NewGlobal(ir.OpVariable, name, t, m.module.PointerTo(t, m.spaceOf(flags>>spaceShift)))
	g.Constant = flags&isConstant != 0
	m.optionalConstant(&g.Init)
	g.Linkage, g.Align, g.Section = m.linkage(), m.alignOf(m.take()), m.section()
	g.Visibility, g.ThreadLocal = m.keyword(visibilities[:], "visibility"), m.keyword(threadLocals[:], "thread-local mode")
	g.UnnamedAddr, g.ExternallyInitialized = m.keyword(unnamedAddrs[:], "kind of unnamed_addr"), m.optional() != 0
	g.DLLStorage, g.Comdat = m.keyword(dllStorages[:], "DLL storage class"), m.comdat()
	m.setAttrs(g, m.optional())
	g.DSOLocal, g.Partition = m.optional() != 0, m.takeName()
	g.Sanitizers = namesOfBits(sanitizers[:], m.optional())
	g.CodeModel = m.keyword(codeModels[:], "code model")
	return g
}

func (m *moduleReader) setAttrs(g *ir.Global, list uint64) {
	if attrs := m.attrList(list); attrs != nil {
		g.Attrs = attrs
	}
}

func (m *moduleReader) functionHeader() *ir.Global {
	name, signature := m.takeName(), m.takeSignature()
	g := ir.NewGlobal(ir.OpFunction, name, signature, nil)
	f := g.Function
	f.Convention = ir.Convention(m.below(m.take(), conventionMask+1, "a calling convention"))
	if isDeclaration := m.take() != 0; !isDeclaration {
		m.defined = append(m.defined, f)
	}
	g.Linkage = m.linkage()
	m.setAttrs(g, m.take())
	g.Align, g.Section, g.Visibility = m.alignOf(m.take()), m.section(), m.keyword(visibilities[:], "visibility")
	f.GC, g.UnnamedAddr = chooseOptional(&m.stream, m.gcs, m.optional(), "collector"), m.keyword(unnamedAddrs[:], "kind of unnamed_addr")
	m.optionalConstant(&f.Prologue)
	g.DLLStorage, g.Comdat = m.keyword(dllStorages[:], "DLL storage class"), m.comdat()
	m.optionalConstant(&f.Prefix)
	m.optionalConstant(&f.Personality)
	g.DSOLocal = m.optional() != 0
	g.Type, g.Partition = m.module.PointerTo(signature, m.spaceOf(m.optional())), m.takeName()
	if m.afford(uint64(len(signature.Fields))) {
		f.Params = m.arena.Args(len(signature.Fields))
		for i, t := range signature.Fields {
			f.Params[i] = f.Adopt(m.arena.New(ir.OpArgument, t))
			f.Params[i].Bits = uint64(i)
		}
	}
	return g
}

func (m *moduleReader) alias(op ir.Op) *ir.Global {
	name, t := m.takeName(), m.takeType()
	g := ir.NewGlobal(op, name, t, m.module.PointerTo(t, m.spaceOf(m.take())))
	m.uses = append(m.uses, constantUse{&g.Init, m.take()})
	g.Linkage, g.Visibility = m.linkage(), m.keyword(visibilities[:], "visibility")
	if op == ir.OpAlias {
		g.DLLStorage, g.ThreadLocal = m.keyword(dllStorages[:], "DLL storage class"), m.keyword(threadLocals[:], "thread-local mode")
		g.UnnamedAddr = m.keyword(unnamedAddrs[:], "kind of unnamed_addr")
	}
	g.DSOLocal, g.Partition = m.optional() != 0, m.takeName()
	return g
}
