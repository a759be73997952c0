package validate_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/modanalysis/validate"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/asm"
	"github.com/spvreq/spvreq/spirv/diag"
)

func TestCitedVUIDsAreWellFormed(t *testing.T) {
	cited, wellFormed := regexp.MustCompile(`"VUID-[^"%]+"`), regexp.MustCompile(`^"VUID-[A-Z]\w+-\w+-\d{5}"$`)
	count := 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, vuid := range cited.FindAll(source, -1) {
			if count++; !wellFormed.Match(vuid) {
				t.Errorf("%s cites %s", path, vuid)
			}
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("found %d VUIDs: %v", count, err)
	}
}

// A shaderText collects the sections of a compute module.
type shaderText struct{ entries, modes, notes, types, functions strings.Builder }

func (s *shaderText) entry(name, interfaces string) {
	fmt.Fprintf(&s.entries, "OpEntryPoint GLCompute %%%s %q %s\n", name, name, interfaces)
	fmt.Fprintf(&s.modes, "OpExecutionMode %%%s LocalSize 1 1 1\n", name)
}

func (s *shaderText) function(name, body string) {
	fmt.Fprintf(&s.functions, "%%%s = OpFunction %%void None %%action\n%%%[1]s_start = OpLabel\n%sOpReturn\nOpFunctionEnd\n", name, body)
}

// pushConstants makes a struct the module's block, and gives the module an entry point.
func (s *shaderText) pushConstants(block string) {
	fmt.Fprintf(&s.notes, "OpDecorate %s Block\n", block)
	fmt.Fprintf(&s.types, "%%pushed = OpTypePointer PushConstant %s\n%%constants = OpVariable %%pushed PushConstant\n", block)
	s.entry("main", "")
	s.function("main", "")
}

func (s *shaderText) assemble(t fataler, env target.Env) *spirv.Module {
	const types = `%void = OpTypeVoid
%action = OpTypeFunction %void
%uint = OpTypeInt 32 0
%vec2 = OpTypeVector %uint 2
%vec3 = OpTypeVector %uint 3
%three = OpConstant %uint 3
%private = OpTypePointer Private %uint
`
	text := "OpCapability Shader\nOpMemoryModel Logical GLSL450\n" +
		s.entries.String() + s.modes.String() + s.notes.String() + types + s.types.String() + s.functions.String()
	m, err := asm.Assemble("shader.spvasm", text, asm.AssembleOptions{DefaultVersion: env.MaxVersion})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A std430 draws types and lays them out as GLSL does. It moves the member numbered nudged by one byte.
type std430 struct {
	shaderText
	ids, members, nudged int
}

type laidOut struct {
	id          string
	size, align int
}

func alignUp(n, unit int) int { return (n + unit - 1) / unit * unit }

func (s *std430) draw(t *rapid.T, depth int) laidOut {
	leaves := []laidOut{{"%uint", 4, 4}, {"%vec2", 8, 8}, {"%vec3", 12, 16}}
	switch kind := rapid.IntRange(0, len(leaves)-1+min(depth, 2)).Draw(t, "kind"); {
	case kind < len(leaves):
		return leaves[kind]
	case kind > len(leaves):
		return s.drawStruct(t, depth-1)
	}
	element := s.draw(t, depth-1)
	s.ids++
	id, stride := fmt.Sprintf("%%t%d", s.ids), alignUp(element.size, element.align)
	fmt.Fprintf(&s.notes, "OpDecorate %s ArrayStride %d\n", id, stride)
	fmt.Fprintf(&s.types, "%s = OpTypeArray %s %%three\n", id, element.id)
	return laidOut{id, 3 * stride, element.align}
}

func (s *std430) drawStruct(t *rapid.T, depth int) laidOut {
	s.ids++
	whole, members := laidOut{id: fmt.Sprintf("%%t%d", s.ids)}, ""
	for i := range rapid.IntRange(1, 4).Draw(t, "members") {
		member := s.draw(t, depth)
		offset := alignUp(whole.size, member.align)
		whole.size, whole.align, members = offset+member.size, max(whole.align, member.align), members+" "+member.id
		if s.members++; s.members == s.nudged {
			offset++
		}
		fmt.Fprintf(&s.notes, "OpMemberDecorate %s %d Offset %d\n", whole.id, i, offset)
	}
	fmt.Fprintf(&s.types, "%s = OpTypeStruct%s\n", whole.id, members)
	whole.size = alignUp(whole.size, whole.align)
	return whole
}

func TestOnlyAMovedMemberBreaksAStandardLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		env, _ := target.Named(rapid.SampledFrom([]string{"vulkan1.0", "vulkan1.3"}).Draw(t, "target"))
		s := std430{nudged: rapid.IntRange(0, 6).Draw(t, "nudged")}
		s.pushConstants(s.drawStruct(t, 3).id)
		m := s.assemble(t, env)
		found := validate.Module(m, policy.ForTarget(env), validate.Options{ScalarBlockLayout: rapid.Bool().Draw(t, "scalar")})
		switch {
		case s.nudged == 0 || s.nudged > s.members:
			if len(found) != 0 {
				t.Fatal(found)
			}
		case len(found) != 1 || found[0].Rule != diag.BlockLayout:
			t.Fatalf("want one block-layout finding, got: %v", found)
		case m.Inst(spirv.Index(found[0].Instruction-1)).Operand(3)%2 != 1:
			t.Fatalf("the finding is not at the odd offset: %v", found)
		}
	})
}

// Each entry point lists exactly what a plain walk of the calls finds, less perhaps one variable.
func TestEntryPointsListWhatTheyReach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const variables, functions = 40, 12
		var s shaderText
		for v := range variables {
			fmt.Fprintf(&s.types, "%%v%d = OpVariable %%private Private\n", v)
		}
		var reached [functions][]string
		for f := range functions {
			var body strings.Builder
			for _, v := range rapid.SliceOfN(rapid.IntRange(0, variables-1), 0, 12).Draw(t, "stores") {
				fmt.Fprintf(&body, "OpStore %%v%d %%three\n", v)
				reached[f] = append(reached[f], fmt.Sprintf("%%v%d", v))
			}
			for call := range min(f, 3) {
				callee := rapid.IntRange(0, f-1).Draw(t, "callee")
				fmt.Fprintf(&body, "%%c%d_%d = OpFunctionCall %%void %%f%d\n", f, call, callee)
				reached[f] = append(reached[f], reached[callee]...)
			}
			reached[f] = slices.Compact(slices.Sorted(slices.Values(reached[f])))
			s.function(fmt.Sprint("f", f), body.String())
		}
		var want []string
		for f, list := range reached {
			if omit := rapid.IntRange(0, variables).Draw(t, "omit"); omit < len(list) {
				want = append(want, fmt.Sprintf(`the entry point "e%d" uses %s, and does not list it`, f, list[omit]))
				list = slices.Delete(list, omit, omit+1)
			}
			s.entry(fmt.Sprint("e", f), strings.Join(list, " "))
			s.function(fmt.Sprint("e", f), fmt.Sprintf("%%call%d = OpFunctionCall %%void %%f%[1]d\n", f))
		}
		found := validate.Module(s.assemble(t, target.Default), nil, validate.Options{})
		if !slices.EqualFunc(found, want, func(d *diag.Diagnostic, message string) bool {
			return d.Rule == diag.InterfaceList && d.Message == message
		}) {
			t.Fatalf("got:\n%v\nwant:\n%s", found, strings.Join(want, "\n"))
		}
	})
}

// structTower has a block in which each struct holds the one below it twice.
func structTower(height int) *shaderText {
	s, inner := &shaderText{}, "%uint"
	for level := range height {
		id := fmt.Sprintf("%%s%d", level)
		fmt.Fprintf(&s.notes, "OpMemberDecorate %s 0 Offset 0\nOpMemberDecorate %[1]s 1 Offset %d\n", id, 4<<level)
		fmt.Fprintf(&s.types, "%s = OpTypeStruct %s %[2]s\n", id, inner)
		inner = id
	}
	s.pushConstants(inner)
	return s
}

// sharedChain has n entry points, each with a variable of its own, above one chain of n calls.
func sharedChain(n int) *shaderText {
	s := &shaderText{}
	s.types.WriteString("%common = OpVariable %private Private\n")
	s.function("f0", "")
	for i := range n {
		fmt.Fprintf(&s.types, "%%v%d = OpVariable %%private Private\n", i)
		s.function(fmt.Sprint("f", i+1), fmt.Sprintf("OpStore %%common %%three\n%%c%d = OpFunctionCall %%void %%f%[1]d\n", i))
		s.entry(fmt.Sprint("e", i), fmt.Sprintf("%%common %%v%d", i))
		s.function(fmt.Sprint("e", i), fmt.Sprintf("OpStore %%v%d %%three\n%%d%[1]d = OpFunctionCall %%void %%f%d\n", i, n))
	}
	return s
}

func BenchmarkEnvironment(b *testing.B) {
	env, _ := target.Named("vulkan1.3")
	for _, shape := range []struct {
		name string
		text *shaderText
	}{{"tower-28", structTower(28)}, {"entries-1000", sharedChain(1000)}, {"entries-10000", sharedChain(10000)}} {
		m, p := shape.text.assemble(b, env), policy.ForTarget(env)
		b.Run(shape.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if found := validate.Module(m, p, validate.Options{}); len(found) != 0 {
					b.Fatal(found)
				}
			}
		})
	}
}
