package emit

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/output"
	"github.com/spvreq/spvreq/spirv/diag"
)

// lines tracks OpLine. The files get their ids last of all, so that debug information changes no other id.
type lines struct {
	current sourceLine
	// files lists the paths, and the maps lead to places in it, counted from 1.
	files   []string
	byScope map[*ir.Metadata]int
	byPath  map[string]int
	uses    []fileUse
}

// A sourceLine is zero for no line.
type sourceLine struct {
	file         int
	line, column word
}

// A fileUse is a word of the function section that is to name a file.
type fileUse struct{ place, file int }

// line says that the following instructions come from a DILocation, which may be nil.
func (e *emitter) line(location *ir.Metadata) {
	l := &e.lines
	var next sourceLine
	if location != nil {
		next = sourceLine{l.fileOf(location.Field("scope").Node), word(location.Field("line").Uint()), word(location.Field("column").Uint())}
	}
	if next.line == 0 {
		next = sourceLine{}
	}
	if next == l.current {
		return
	}
	if l.current = next; next.line == 0 {
		e.do(grammar.OpNoLine)
		return
	}
	l.uses = append(l.uses, fileUse{e.Len(output.FunctionSection) + 1, next.file})
	e.do(grammar.OpLine, 0, next.line, next.column)
}

func (l *lines) fileOf(scope *ir.Metadata) int {
	if known := l.byScope[scope]; known != 0 {
		return known
	}
	if l.byScope == nil {
		l.byScope, l.byPath = map[*ir.Metadata]int{}, map[string]int{}
	}
	path := pathOf(scope)
	if l.byPath[path] == 0 {
		l.files = append(l.files, path)
		l.byPath[path] = len(l.files)
	}
	l.byScope[scope] = l.byPath[path]
	return l.byPath[path]
}

// pathOf returns the file of a scope, which may itself be a file.
func pathOf(scope *ir.Metadata) string {
	file := scope.Field("file").Node
	if file == nil {
		file = scope
	}
	name, folder := file.Field("filename").Node.Str(), file.Field("directory").Node.Str()
	isAbsolute := strings.HasPrefix(name, "/") || strings.HasPrefix(name, `\`) || strings.Index(name, ":") == 1
	if isAbsolute || folder == "" || folder == "." {
		return name
	}
	return strings.TrimSuffix(folder, "/") + "/" + name
}

func sourcePosition(location *ir.Metadata) diag.Position {
	line, column := location.Field("line").Uint(), location.Field("column").Uint()
	if line == 0 {
		return diag.Position{}
	}
	return diag.Position{File: pathOf(location.Field("scope").Node), Line: int(line), Column: int(column)}
}

// sourceInformation emits OpSource, and the files that lines refer to.
func (e *emitter) sourceInformation() {
	for _, node := range e.module.Named("spirv.SourceExtension") {
		e.Add(output.SourceSection, grammar.OpSourceExtension, output.AppendLiteral(nil, printable(node.At(0).Str()))...)
	}
	language, version := e.sourceLanguage()
	source := []word{word(language), version}
	if units := e.module.Named("llvm.dbg.cu"); len(units) > 0 {
		source = append(source, e.Bound()+word(e.lines.fileOf(units[0])-1))
	}
	e.Add(output.SourceSection, grammar.OpSource, source...)
	first := e.Bound()
	for _, path := range e.lines.files {
		e.Define(output.StringSection, grammar.OpString, 0, e.NewID(), output.AppendLiteral(nil, printable(path[:min(len(path), maxMembers)]))...)
	}
	for _, use := range e.lines.uses {
		e.Patch(output.FunctionSection, use.place, first+word(use.file-1))
	}
}

func (e *emitter) sourceLanguage() (grammar.SourceLanguage, word) {
	if stated := e.module.Named("spirv.Source"); len(stated) > 0 {
		language, _ := stated[0].At(0).Uint()
		version, _ := stated[0].At(1).Uint()
		if grammar.KindSourceLanguage.Enumerant(uint32(language)) != nil {
			return grammar.SourceLanguage(language), word(version)
		}
	}
	if stated := e.module.Named("opencl.ocl.version"); len(stated) > 0 {
		major, _ := stated[0].At(0).Uint()
		minor, _ := stated[0].At(1).Uint()
		return grammar.SourceLanguageOpenCL_C, word((major*100 + minor) * 1000)
	}
	return grammar.SourceLanguageUnknown, 0
}
