package grammar

import (
	"slices"
	"testing"
)

func TestEveryEntryIsFoundByNameAndNumber(t *testing.T) {
	for _, inst := range Instructions() {
		if op, ok := OpNamed(inst.Name); !ok || uint32(op) != inst.Opcode || op.String() != inst.Name {
			t.Errorf("%s is found as %v", inst.Name, op)
		}
	}
	for kind := range NumKinds {
		for _, e := range kind.Enumerants() {
			if found := kind.EnumerantNamed(e.Name); found == nil || kind.Enumerant(found.Value).Value != e.Value {
				t.Errorf("%v %s is found as %v", kind, e.Name, found)
			}
		}
		if kind.IsID() != (kind.Category() == ID) {
			t.Errorf("%v.IsID() is %v", kind, kind.IsID())
		}
	}
	for set := range NumExtSets {
		for _, inst := range set.Instructions() {
			if found := set.InstructionNamed(inst.Name); found == nil || found != set.Instruction(ExtOp(inst.Opcode)) {
				t.Errorf("%v %s is found as %v", set, inst.Name, found)
			}
		}
	}
}

func TestImpliedCapabilities(t *testing.T) {
	var set CapabilitySet
	set.AddImplied(CapabilityGeometryPointSize)
	want := []Capability{CapabilityMatrix, CapabilityShader, CapabilityGeometry, CapabilityGeometryPointSize}
	if got := slices.Collect(set.All()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNames(t *testing.T) {
	if got := (MemoryAccessVolatile | MemoryAccessAligned).String(); got != "Volatile|Aligned" {
		t.Errorf("the mask is written as %s", got)
	}
	for name, want := range map[string]ExtSet{
		"OpenCL.std": OpenCLSet, "NonSemantic.Shader.DebugInfo.100": ShaderDebugSet, "NonSemantic.Mine": OtherNonSemanticSet, "Mine": UnknownSet,
	} {
		if got := ExtSetNamed(name); got != want {
			t.Errorf("%s is the set %v", name, got)
		}
	}
	for text, want := range map[string]bool{"1.0": true, "1.6": true, "1.7": false, "1.10": false, "1./": false, "2.0": false} {
		if v, ok := ParseVersion(text); ok != want || ok && v.String() != text {
			t.Errorf("ParseVersion(%q) = %v, %v", text, v, ok)
		}
	}
}
