package asm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv"
)

// maxName is the longest friendly name. Past it an id keeps its number, which also bounds names built from other names.
const maxName = 256

// friendlyNames gives ids the names that spirv-dis does: from OpName, from a
// BuiltIn decoration, or from what a type or constant is. The first one wins.
type friendlyNames struct {
	*spirv.Module
	// byDefinition holds places in list, by the index of the instruction that defines the id.
	byDefinition []int32
	undefined    map[spirv.ID]int32
	list         []string
	// taken holds, for each name in use, the next suffix to try. An id that is
	// written as its own number takes that name without an entry here.
	taken map[string]int
	// reached is the instruction being named, and numeric tells whether any name so far is a number.
	reached spirv.Index
	numeric bool
}

func nameIDs(m *spirv.Module) *friendlyNames {
	n := &friendlyNames{
		Module: m, byDefinition: make([]int32, m.Len()), undefined: map[spirv.ID]int32{}, list: []string{""}, taken: map[string]int{},
	}
	for ; n.reached < m.Len(); n.reached++ {
		switch inst := m.Inst(n.reached); {
		case inst.Op == grammar.OpName:
			name, _ := inst.Text(1)
			n.assign(inst.ID(0), name)
		case inst.Op == grammar.OpDecorate && grammar.Decoration(inst.Operand(1)) == grammar.DecorationBuiltIn:
			if name := builtInName(grammar.BuiltIn(inst.Operand(2))); name != "" {
				n.assign(inst.ID(0), name)
			}
		case inst.Result() != 0 && n.byDefinition[inst.Index] == 0:
			n.nameResult(inst)
		}
	}
	return n
}

// of returns the name of id, or "" if that is its number.
func (n *friendlyNames) of(id spirv.ID) string {
	if def := n.DefIndex(id); def != spirv.NoIndex {
		return n.list[n.byDefinition[def]]
	}
	return n.list[n.undefined[id]]
}

func (n *friendlyNames) operand(inst spirv.Inst, i int) string { return n.orNumber(inst.ID(i)) }

func (n *friendlyNames) orNumber(id spirv.ID) string {
	if name := n.of(id); name != "" {
		return name
	}
	return strconv.Itoa(int(id))
}

func (n *friendlyNames) nameResult(inst spirv.Inst) {
	if name := n.derive(inst); name != "" {
		n.assign(inst.Result(), name)
	} else if n.numeric {
		if number := n.orNumber(inst.Result()); n.isTaken(number) {
			n.assign(inst.Result(), number)
		}
	}
}

// settled reports whether id has a name, or has been passed over and so keeps its number.
func (n *friendlyNames) settled(id spirv.ID) bool {
	def := n.DefIndex(id)
	return n.of(id) != "" || def != spirv.NoIndex && def < n.reached
}

func (n *friendlyNames) isTaken(name string) bool {
	if _, ok := n.taken[name]; ok {
		return true
	}
	id := spirv.ID(smallNumber(name))
	return id != 0 && n.of(id) == "" && n.settled(id)
}

func (n *friendlyNames) assign(id spirv.ID, wanted string) {
	if n.settled(id) {
		return
	}
	if len(wanted) > maxName {
		wanted = strconv.Itoa(int(id))
	}
	base := sanitize(wanted)
	name := base
	if n.isTaken(name) {
		suffix := n.taken[base]
		for ok := false; !ok; ok = !n.isTaken(name) {
			name = base + "_" + strconv.Itoa(suffix)
			suffix++
		}
		n.taken[base] = suffix
	}
	n.taken[name], n.numeric = 0, n.numeric || smallNumber(name) != 0
	n.list = append(n.list, name)
	if def := n.DefIndex(id); def != spirv.NoIndex {
		n.byDefinition[def] = int32(len(n.list) - 1)
	} else {
		n.undefined[id] = int32(len(n.list) - 1)
	}
}

// sanitize replaces each byte that cannot be in a name with "_".
func sanitize(name string) string {
	var clean []byte
	for i := range len(name) {
		if c := name[i]; (c|0x20)-'a' > 'z'-'a' && c-'0' > 9 && c != '_' {
			if clean == nil {
				clean = []byte(name)
			}
			clean[i] = '_'
		}
	}
	switch {
	case name == "":
		return "_"
	case clean == nil:
		return name
	}
	return string(clean)
}

func (n *friendlyNames) derive(inst spirv.Inst) string {
	switch inst.Op {
	case grammar.OpTypeVoid, grammar.OpTypeBool:
		return strings.ToLower(strings.TrimPrefix(inst.Op.String(), "OpType"))
	case grammar.OpTypeEvent, grammar.OpTypeDeviceEvent, grammar.OpTypeReserveId, grammar.OpTypeQueue,
		grammar.OpTypePipeStorage, grammar.OpTypeNamedBarrier:
		return strings.TrimPrefix(inst.Op.String(), "OpType")
	case grammar.OpTypeInt, grammar.OpTypeFloat:
		return numberTypeOf(inst.Op, inst.Operands()).name()
	case grammar.OpTypeVector:
		return fmt.Sprintf("v%d%s", inst.Operand(1), n.operand(inst, 0))
	case grammar.OpTypeMatrix:
		return fmt.Sprintf("mat%d%s", inst.Operand(1), n.operand(inst, 0))
	case grammar.OpTypeArray:
		return "_arr_" + n.operand(inst, 0) + "_" + n.operand(inst, 1)
	case grammar.OpTypeRuntimeArray:
		return "_runtimearr_" + n.operand(inst, 0)
	case grammar.OpTypeNodePayloadArrayAMDX:
		return "_payloadarr_" + n.operand(inst, 0)
	case grammar.OpTypePointer:
		return "_ptr_" + grammar.StorageClass(inst.Operand(0)).String() + "_" + n.operand(inst, 1)
	case grammar.OpTypeUntypedPointerKHR:
		return "_ptr_" + grammar.StorageClass(inst.Operand(0)).String()
	case grammar.OpTypePipe:
		return "Pipe" + grammar.AccessQualifier(inst.Operand(0)).String()
	case grammar.OpTypeOpaque:
		name, _ := inst.Text(0)
		return "Opaque_" + sanitize(name)
	case grammar.OpTypeStruct:
		return "_struct_" + strconv.Itoa(int(inst.Result()))
	case grammar.OpConstantTrue:
		return "true"
	case grammar.OpConstantFalse:
		return "false"
	case grammar.OpConstant:
		value := literalType(n.Module, inst).format(make([]byte, 0, 32), inst.Operands())
		return n.orNumber(inst.Type()) + "_" + strings.ReplaceAll(string(value), "-", "n")
	}
	return ""
}

func (t numberType) name() string {
	switch {
	case t.float == &unknownFormat:
		return fmt.Sprint("fp", t.width)
	case t.float != nil:
		return t.float.name
	}
	name, standard := map[uint32]string{8: "char", 16: "short", 32: "int", 64: "long"}[t.width]
	switch {
	case standard && t.signed:
		return name
	case standard:
		return "u" + name
	case t.signed:
		return fmt.Sprint("i", t.width)
	}
	return fmt.Sprint("u", t.width)
}

var glslSpelling = []string{"Workgroup", "WorkGroup", "Id", "ID"}

// builtInName returns the name of a variable that is one of the first version's built-ins, and "" for a later one.
func builtInName(b grammar.BuiltIn) string {
	switch {
	case b >= grammar.BuiltInSubgroupEqMask && b <= grammar.BuiltInSubgroupLtMask:
		return b.String() + "KHR"
	case b >= grammar.BuiltInWorkDim && b <= grammar.BuiltInSubgroupLocalInvocationId:
		return b.String()
	case b <= grammar.BuiltInInstanceIndex || b == grammar.BuiltInBaseInstance:
		return "gl_" + strings.NewReplacer(glslSpelling...).Replace(b.String())
	}
	return ""
}
