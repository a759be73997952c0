// Command generate turns the JSON in grammar/khronos into static Go tables. It runs in the grammar folder.
package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"go/format"
	"log"
	"os"
	"strconv"
	"strings"
)

// An extendedSet names one grammar file, and the prefix of its Go constants.
type extendedSet struct{ file, prefix string }

var extendedSets = []extendedSet{
	{"glsl.std.450", "GLSL"},
	{"opencl.std.100", "OpenCL"},
	{"debuginfo", "Legacy"},
	{"opencl.debuginfo.100", "Kernel"},
	{"nonsemantic.shader.debuginfo", "Shader"},
	{"nonsemantic.clspvreflection", "Clspv"},
	{"nonsemantic.vkspreflection", "Vksp"},
	{"nonsemantic.debugprintf", "Printf"},
	{"nonsemantic.debugbreak", "Break"},
	{"spv-amd-gcn-shader", "GCN"},
	{"spv-amd-shader-ballot", "Ballot"},
	{"spv-amd-shader-explicit-vertex-parameter", "Vertex"},
	{"spv-amd-shader-trinary-minmax", "Trinary"},
	{"tosa.001000.1", "TOSA"},
	{"arm.motion-engine.100", "Motion"},
}

// ruleOnlyExtensions change the rules without adding a token, so no grammar file names them.
var ruleOnlyExtensions = []string{
	"SPV_AMD_gpu_shader_half_float", "SPV_AMD_gpu_shader_int16", "SPV_EXT_image_raw10_raw12",
	"SPV_EXT_relaxed_printf_string_address_space", "SPV_KHR_non_semantic_info",
}

type grammarFile struct {
	Instructions []instruction
	OperandKinds []operandKind `json:"operand_kinds"`
	prefix       string
}

type availability struct {
	Version, LastVersion     string
	Capabilities, Extensions []string
}

type instruction struct {
	Opname, Class string
	Opcode        uint32
	Operands      []operand
	Aliases       []string
	availability
}

type operand struct{ Kind, Quantifier, Name string }

type operandKind struct {
	Category, Kind string
	Enumerants     []enumerant
}

type enumerant struct {
	Enumerant  string
	Value      number
	Parameters []operand
	Aliases    []string
	availability
}

// A number is written plainly in a value enum, and as a hex string in a mask.
type number uint32

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseUint(strings.Trim(string(text), `"`), 0, 32)
	*n = number(value)
	return err
}

func main() {
	core := load("khronos/spirv.core.grammar.json", "")
	core.amend(load("addenda/core.json", ""))
	var sets []*grammarFile
	for _, set := range extendedSets {
		sets = append(sets, load("khronos/extinst."+set.file+".grammar.json", set.prefix))
	}
	sets = append(sets, load("addenda/graph-debuginfo.json", "Graph"), load("addenda/ml-operations.json", "ML"))
	var constants, tables output
	constants.printf("// Release is the SPIRV-Headers release that the tables come from.\nconst Release = %q\n",
		bytes.TrimSpace(read("khronos/RELEASE")))
	writeConstants(&constants, core, sets)
	writeTables(&tables, core, sets)
	writeGenerators(&tables)
	constants.save("constants_gen.go")
	tables.save("tables_gen.go")
}

func read(name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		log.Fatal(err)
	}
	return data
}

func load(name, prefix string) *grammarFile {
	file := &grammarFile{prefix: prefix}
	if err := json.Unmarshal(read(name), file); err != nil {
		log.Fatalf("%s: %v", name, err)
	}
	return file
}

func writeGenerators(o *output) {
	var registry struct {
		IDs []struct {
			Value  int    `xml:"value,attr"`
			Vendor string `xml:"vendor,attr"`
			Tool   string `xml:"tool,attr"`
		} `xml:"id"`
	}
	if err := xml.Unmarshal(read("khronos/generators.xml"), &registry); err != nil {
		log.Fatal(err)
	}
	o.printf("\nvar generators = [...]string{\n")
	for _, id := range registry.IDs {
		o.printf("%d: %q,\n", id.Value, strings.TrimSpace(id.Vendor+" "+id.Tool))
	}
	o.printf("}\n")
}

type output struct{ bytes.Buffer }

func (o *output) printf(format string, args ...any) { fmt.Fprintf(o, format, args...) }

func (o *output) save(name string) {
	const header = "// Code generated from khronos/ and addenda/ by go generate. DO NOT EDIT.\n\npackage grammar\n\n"
	source, err := format.Source(append([]byte(header), o.Bytes()...))
	if err == nil {
		err = os.WriteFile(name, source, 0o644)
	}
	if err != nil {
		log.Fatalf("%s: %v", name, err)
	}
}

// camel turns s_abs_diff into SAbsDiff, and Mode-Setting into ModeSetting.
func camel(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' || r == '@' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}
