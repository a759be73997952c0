package text

import (
	"slices"
	"strconv"

	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// Print returns a module as text that LLVM reads back as the same module.
// Globals keep their order, except that those which passes added come last, by name.
func Print(m *ir.Module) []byte {
	p := newPrinter(m)
	p.out = make([]byte, 0, len(m.Source.Text)+len(m.Source.Text)/16)
	p.header()
	globals := printOrder(m)
	for i, g := range globals {
		if i == 0 || g.Function != nil || globals[i-1].Function != nil {
			p.paragraph()
		}
		if p.global(g); g.Function != nil && !g.Function.IsDeclaration() {
			p.body(g.Function)
		}
		p.write("\n")
	}
	p.groups()
	p.metadata()
	return p.out
}

// Describe returns an instruction of f as text or, if f is nil, the first line of a global.
// The value may be ill-typed. The text is cut short if it is long.
func Describe(f *ir.Function, v *ir.Value) string {
	if v.IsGlobal() {
		f = v.Global().Function
	}
	p := newPrinter(nil)
	if f != nil {
		p = newPrinter(f.Module)
		p.numberLocals(f)
	}
	switch p.brief = true; {
	case v.IsGlobal():
		p.global(v.Global())
	case v.IsInstruction() && len(v.Args) < v.Op.LeastOperands():
		p.write(v.Op.String())
	case v.IsInstruction():
		p.instruction(v)
	default:
		p.typed(v)
	}
	return diag.Shorten(string(p.out))
}

type printer struct {
	out []byte
	// module is nil when a variable is described.
	module       *ir.Module
	programSpace ir.AddrSpace
	// brief leaves out what refers to other lines: attribute groups and attachments.
	brief bool

	// These number the things that have no name. locals is indexed by ID.
	structs  map[*ir.Type]int
	globals  map[*ir.Global]int
	locals   []int32
	function *ir.Function
	labels   map[*ir.Value]int32

	groupNumbers  map[string]int
	groupsBySlice map[attrSlice]int
	groupTexts    []string
	nodeNumbers   map[*ir.Metadata]int
	nodes         []*ir.Metadata
	appendStruct  func([]byte, *ir.Type) []byte
}

func newPrinter(m *ir.Module) *printer {
	p := &printer{
		module: m, labels: map[*ir.Value]int32{}, nodeNumbers: map[*ir.Metadata]int{},
		groupNumbers: map[string]int{}, groupsBySlice: map[attrSlice]int{},
	}
	if p.appendStruct = p.structName; m != nil {
		p.programSpace = layoutSpace(m.DataLayout, "P")
	}
	return p
}

func printOrder(m *ir.Module) []*ir.Global {
	return slices.SortedFunc(slices.Values(m.Globals), ir.CompareGlobals)
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

// keyword writes a word and a space, unless the word is empty.
func (p *printer) keyword(word string) {
	if word != "" {
		p.write(word, " ")
	}
}

func (p *printer) keywordIf(wanted bool, word string) {
	if wanted {
		p.write(word, " ")
	}
}

func (p *printer) number(before string, n uint64) {
	p.out = strconv.AppendUint(append(p.out, before...), n, 10)
}

func (p *printer) quoted(before, text string) {
	p.out = ir.AppendQuoted(append(p.out, before...), text)
}

// quotedIfSet writes nothing for an empty text.
func (p *printer) quotedIfSet(before, text, after string) {
	if text != "" {
		p.quoted(before, text)
		p.write(after)
	}
}

// comma separates item i of a list from the one before.
func (p *printer) comma(i int) {
	if i > 0 {
		p.write(", ")
	}
}

// paragraph leaves one blank line.
func (p *printer) paragraph() {
	if n := len(p.out); n > 1 && p.out[n-2] != '\n' {
		p.write("\n")
	}
}

// saidEnough stops a description of constants or types from bitcode, which may be endless when written out.
func (p *printer) saidEnough() bool {
	const enough = 1000
	return p.brief && len(p.out) > enough
}

func (p *printer) typ(t *ir.Type) {
	if p.brief && t.LargerThan(ir.MaxNesting) {
		p.write("...")
		return
	}
	p.out = t.AppendText(p.out, p.appendStruct)
}

func (p *printer) structName(text []byte, t *ir.Type) []byte {
	if t.Name != "" {
		return ir.AppendName(text, '%', t.Name)
	}
	if p.structs == nil && p.module != nil {
		p.structs = numberUnnamed(p.module.Structs, func(t *ir.Type) string { return t.Name })
	}
	return strconv.AppendInt(append(text, '%'), int64(p.structs[t]), 10)
}

func (p *printer) globalName(g *ir.Global) {
	if g.Name != "" {
		p.out = ir.AppendName(p.out, '@', g.Name)
		return
	}
	if p.globals == nil && p.module != nil {
		p.globals = numberUnnamed(printOrder(p.module), func(g *ir.Global) string { return g.Name })
	}
	p.number("@", uint64(p.globals[g]))
}

func numberUnnamed[T comparable](all []T, name func(T) string) map[T]int {
	numbers := map[T]int{}
	for _, item := range all {
		if name(item) == "" {
			numbers[item] = len(numbers)
		}
	}
	return numbers
}

func (p *printer) header() {
	m := p.module
	p.quotedIfSet("source_filename = ", m.SourceFile, "\n")
	p.quotedIfSet("target datalayout = ", m.DataLayout, "\n")
	p.quotedIfSet("target triple = ", m.Triple, "\n")
	p.paragraph()
	for _, line := range m.Asm {
		p.quoted("module asm ", line)
		p.write("\n")
	}
	p.paragraph()
	for _, t := range m.Structs {
		p.typ(t)
		p.out = append(t.AppendBody(append(p.out, " = type "...), p.appendStruct), '\n')
	}
	p.paragraph()
	for _, comdat := range m.Comdats {
		p.out = ir.AppendName(p.out, '$', comdat.Name)
		p.write(" = comdat ", comdat.Selection, "\n")
	}
}

// global writes a variable or alias, or a function up to its body.
func (p *printer) global(g *ir.Global) {
	if g.Function != nil {
		p.functionHeader(g.Function)
		return
	}
	p.globalName(g)
	p.write(" = ")
	p.keywordIf(g.Linkage == ir.External && g.Init == nil, "external")
	p.qualifiers(g)
	p.keyword(g.ThreadLocal)
	p.keyword(g.UnnamedAddr)
	if g.Op == ir.OpVariable {
		p.variable(g)
	} else {
		p.keywordIf(g.Op == ir.OpAlias, "alias")
		p.keywordIf(g.Op == ir.OpIFunc, "ifunc")
		p.typ(g.ValueType)
		p.write(", ")
		p.aliasTarget(g.Init)
	}
	p.properties(g, ", ")
	p.attachments(g.Attachments, ", ")
	p.groupReference(g.Attrs.Function)
}

// aliasTarget leaves out the type of the expressions for which LLVM takes none.
func (p *printer) aliasTarget(target *ir.Value) {
	switch target.Op {
	case ir.OpBitcast, ir.OpGEP, ir.OpAddrSpaceCast, ir.OpIntToPtr:
		p.value(target)
	default:
		p.typed(target)
	}
}

func (p *printer) qualifiers(g *ir.Global) {
	p.keywordIf(g.Linkage != ir.External, g.Linkage.String())
	p.keywordIf(g.DSOLocal, "dso_local")
	p.keyword(g.Visibility)
	p.keyword(g.DLLStorage)
}

func (p *printer) variable(g *ir.Global) {
	if g.Type.Space != ir.PrivateSpace {
		p.addrSpace("", g.Type.Space, " ")
	}
	p.keywordIf(g.ExternallyInitialized, "externally_initialized")
	p.keywordIf(g.Constant, "constant")
	p.keywordIf(!g.Constant, "global")
	if p.typ(g.ValueType); g.Init != nil {
		p.write(" ")
		p.value(g.Init)
	}
}

func (p *printer) addrSpace(before string, space ir.AddrSpace, after string) {
	p.write(before)
	p.number("addrspace(", uint64(space))
	p.write(")", after)
}

// codeSpace writes the address space of a function or a callee, unless it goes without saying.
func (p *printer) codeSpace(before string, space ir.AddrSpace, after string) {
	if space != ir.PrivateSpace || p.programSpace != ir.PrivateSpace {
		p.addrSpace(before, space, after)
	}
}

func (p *printer) properties(g *ir.Global, separator string) {
	p.quotedIfSet(separator+"section ", g.Section, "")
	p.quotedIfSet(separator+"partition ", g.Partition, "")
	p.quotedIfSet(separator+"code_model ", g.CodeModel, "")
	for _, sanitizer := range g.Sanitizers {
		p.write(separator, sanitizer)
	}
	if g.Comdat != nil {
		if p.write(separator, "comdat"); g.Comdat.Name != g.Name {
			p.out = append(ir.AppendName(append(p.out, '('), '$', g.Comdat.Name), ')')
		}
	}
	if g.Align != 0 {
		p.number(separator+"align ", g.Align.Bytes())
	}
}

func (p *printer) functionHeader(f *ir.Function) {
	p.numberLocals(f)
	if f.IsDeclaration() {
		p.write("declare")
		p.attachments(f.Attachments, " ")
	} else {
		p.write("define")
	}
	p.write(" ")
	p.qualifiers(f.Global)
	p.convention(f.Convention)
	p.attrs(f.Attrs.Result)
	p.typ(f.ValueType.Elem)
	p.write(" ")
	p.globalName(f.Global)
	if p.parameters(f); f.UnnamedAddr != "" {
		p.write(" ", f.UnnamedAddr)
	}
	p.codeSpace(" ", f.Type.Space, "")
	p.groupReference(f.Attrs.Function)
	p.properties(f.Global, " ")
	p.quotedIfSet(" gc ", f.GC, "")
	p.typedIfSet(" prefix ", f.Prefix)
	p.typedIfSet(" prologue ", f.Prologue)
	p.typedIfSet(" personality ", f.Personality)
	if !f.IsDeclaration() {
		p.attachments(f.Attachments, " ")
	}
}

func (p *printer) parameters(f *ir.Function) {
	p.write("(")
	for i, t := range f.ValueType.Fields {
		p.comma(i)
		p.typ(t)
		p.write(" ")
		if p.attrs(f.Attrs.Param(i)); i < len(f.Params) && (!f.IsDeclaration() || f.Params[i].Name != "") {
			p.value(f.Params[i])
		} else {
			p.out = p.out[:len(p.out)-1]
		}
	}
	if f.ValueType.Vararg {
		p.comma(len(f.ValueType.Fields))
		p.write("...")
	}
	p.write(")")
}

func (p *printer) convention(number ir.Convention) {
	if number == ir.CCall {
		return
	}
	for _, convention := range conventions {
		if convention.number == number {
			p.keyword(convention.word)
			return
		}
	}
	p.number("cc ", uint64(number))
	p.write(" ")
}
