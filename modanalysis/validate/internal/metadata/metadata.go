// Package metadata checks the extended instruction sets that describe a program
// rather than compute: the debug-info sets and the other non-semantic ones.
package metadata

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// AddRules adds the rules for descriptive instruction sets to t.
func AddRules(t *check.Table) {
	t.On(checkImport, grammar.OpExtInstImport)
	t.On(checkLooksAhead, grammar.OpExtInstWithForwardRefsKHR)
	t.On(checkInstruction, grammar.OpExtInst, grammar.OpExtInstWithForwardRefsKHR)
}

// firstArgument is the operand of OpExtInst that follows the set and the instruction's number.
const firstArgument = 2

// A call is one extended instruction.
type call struct {
	*check.Context
	inst spirv.Inst
	set  grammar.ExtSet
	op   grammar.ExtOp
	// info is nil for an instruction that the grammar lacks.
	info *grammar.Instruction
}

func callOf(c *check.Context, inst spirv.Inst) call {
	set, op := c.Extended(inst)
	return call{c, inst, set, op, set.Instruction(op)}
}

func (k call) count() int                     { return k.inst.NumOperands() - firstArgument }
func (k call) argument(position int) spirv.ID { return k.inst.ID(firstArgument + position) }

// position returns the place of the argument that the grammar gives a name, or -1.
func (k call) position(name string) int {
	for i := range k.info.Operands {
		if k.info.Operands[i].Name == name {
			return i
		}
	}
	return -1
}

// named returns the argument that the grammar gives a name, or 0.
func (k call) named(name string) spirv.ID {
	if position := k.position(name); position >= 0 {
		return k.argument(position)
	}
	return 0
}

// other returns the instruction that defines id, if it is a known one of the same set.
func (k call) other(id spirv.ID) (call, bool) {
	other := callOf(k.Context, k.Def(id))
	return other, other.set == k.set && other.info != nil
}

func checkInstruction(c *check.Context, inst spirv.Inst) {
	switch set, _ := c.Extended(inst); {
	case set.IsDebugInfo():
		checkDebugInfo(callOf(c, inst))
	case set == grammar.ClspvReflectionSet:
		checkReflection(callOf(c, inst))
	case set == grammar.PrintfSet:
		if k := callOf(c, inst); k.info != nil && k.checkShape() {
			k.expect(0, "Format", aString)
		}
	case set == grammar.GraphDebugSet:
		checkGraphDebugInfo(callOf(c, inst))
	}
}

func checkLooksAhead(c *check.Context, inst spirv.Inst) {
	isLater := func(id uint32) bool { return c.DefIndex(spirv.ID(id)) >= inst.Index }
	if set, _ := c.Extended(inst); !set.NonSemantic() {
		c.Errorf(inst, diag.NonSemanticSet, "%v is only for non-semantic sets, and %v is not one", inst.Op, set)
	} else if !slices.ContainsFunc(inst.From(firstArgument), isLater) {
		c.Errorf(inst, diag.NonSemanticSet, "%v must refer to a later id", inst.Op).Suggest("use OpExtInst")
	}
}

// importVersions holds the number after the last dot of each import's name, or 0.
type importVersions map[spirv.ID]uint32

func (k call) version() uint32 { return (*check.Shared(k.Context, findImportVersions))[k.inst.ID(0)] }

func findImportVersions(c *check.Context) *importVersions {
	versions := importVersions{}
	for inst := range c.With(grammar.OpExtInstImport) {
		name, _ := inst.Text(0)
		versions[inst.Result()] = versionIn(name)
	}
	return &versions
}

func versionIn(name string) uint32 {
	version, err := strconv.ParseUint(name[strings.LastIndexByte(name, '.')+1:], 10, 32)
	if err != nil {
		return 0
	}
	return uint32(version)
}

func checkImport(c *check.Context, inst spirv.Inst) {
	name, _ := inst.Text(0)
	switch grammar.ExtSetNamed(name) {
	case grammar.ClspvReflectionSet:
		if version := versionIn(name); version == 0 || version > newestReflection {
			c.Errorf(inst, diag.NonSemanticSet, "%q must end in a version from 1 to %d", name, newestReflection)
		}
	case grammar.GraphDebugSet, grammar.MLOperationsSet:
		if versionIn(name) != 1 {
			c.Errorf(inst, diag.NonSemanticSet, "%q must end in the version 1", name)
		}
	case grammar.ShaderDebugSet:
		if versionIn(name) < firstShaderDebugInfo {
			c.Errorf(inst, diag.NonSemanticSet, "%q must end in a version from %d on", name, firstShaderDebugInfo)
		}
	}
}

// checkShape checks the result type, and that no operand is missing, which the reader does not know
// for a non-semantic set. Extra operands are allowed, since a later revision of the set may add them.
func (k call) checkShape() bool {
	switch t, count := k.ResultType(k.inst), k.count(); {
	case t.Op != grammar.OpTypeVoid:
		k.Errorf(k.inst, diag.NonSemanticSet, "the result type of %s must be void, not %v", k.info.Name, t)
	case count < len(k.info.Operands) && k.info.Operands[count].Count == grammar.One:
		k.Errorf(k.inst, diag.NonSemanticSet, "%s lacks its operand %s", k.info.Name, k.info.Operands[count].Name)
	default:
		return true
	}
	return false
}

// listed yields the position of each argument that the grammar describes, and the place of that description.
func (k call) listed(yield func(position, operand int) bool) {
	last := len(k.info.Operands) - 1
	for position := range k.count() {
		if position > last && (last < 0 || k.info.Operands[last].Count != grammar.Many) || !yield(position, min(position, last)) {
			return
		}
	}
}

// isWord reports whether id is an OpConstant of the 32-bit unsigned type.
func isWord(c *check.Context, id spirv.ID) bool {
	t := c.TypeOf(id)
	return c.DefOp(id) == grammar.OpConstant && t.IsInt(32) && !t.Signed
}
