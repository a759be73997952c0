package legalize

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spvreq/spvreq/extensions/policy"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/llvm/internal/irtest"
	"github.com/spvreq/spvreq/llvm/internal/steer"
	"github.com/spvreq/spvreq/llvm/internal/verify"
)

// knownNames returns the name of every row of the tables, which have to be sorted for lookUp to find it.
func knownNames() (names []string) {
	for _, row := range intrinsics {
		names = append(names, row.name)
	}
	for _, row := range directTable {
		names = append(names, row.name)
	}
	return names
}

func TestEveryRowIsFound(t *testing.T) {
	for _, name := range knownNames() {
		for _, suffix := range []string{"", ".v4f32.p1", ".p0s_struct.names"} {
			c := calleeNamed("llvm." + name + suffix)
			if (c.intrinsic == nil || c.intrinsic.name != name) && (c.direct == nil || c.direct.name != name) {
				t.Errorf("llvm.%s%s is not found", name, suffix)
			}
		}
	}
}

func candidateTypes(ts *ir.Types) []*ir.Type {
	scalars := []*ir.Type{
		ts.Bool, ts.Int(2), ts.I8, ts.I16, ts.I32, ts.Int(48), ts.I64, ts.Int(80),
		ts.Half, ts.Simple(ir.BFloatKind), ts.Float, ts.Double, ts.Pointer(nil, 0), ts.Pointer(nil, 4),
	}
	all := append(slices.Clone(scalars), ts.Void)
	for _, scalar := range scalars {
		all = append(all, ts.Vector(scalar, 1), ts.Vector(scalar, 3), ts.Vector(scalar, 6))
	}
	for _, t := range slices.Clone(all) {
		if !t.IsVoid() {
			all = append(all, ts.Struct(false, t, t), ts.Struct(false, t, ts.WithScalar(t, ts.Bool)), ts.Struct(false, t, ts.WithScalar(t, ts.I16)))
		}
	}
	return all
}

// randomCall returns a function that calls an intrinsic with types that fit its signature, where it finds some.
func randomCall(r *rand.Rand, name string, candidates []*ir.Type) string {
	forms := strings.Split(string(calleeNamed("llvm."+name).signature()), "|")
	form := strings.TrimSuffix(forms[r.IntN(len(forms))], ".")
	var m matcher
	typeFor := func(letter byte, isResult bool) *ir.Type {
		for _, i := range r.Perm(len(candidates)) {
			if trial := m; (isResult || !candidates[i].IsVoid()) && trial.fits(letter, candidates[i]) {
				m = trial
				return candidates[i]
			}
		}
		return candidates[0]
	}
	result := typeFor(form[0], true)
	var params, args []string
	for i, letter := range []byte(form[2:]) {
		t := typeFor(letter, false)
		params = append(params, fmt.Sprintf("%v %%a%d", t, i))
		switch {
		case letter == 'm':
			args = append(args, `metadata !"round.downward"`)
		case letter == 'c', letter == 'k':
			args = append(args, fmt.Sprint(t, " ", r.IntN(2)))
		case r.IntN(4) == 0:
			args = append(args, fmt.Sprint(t, " ", [...]string{"poison", "zeroinitializer"}[r.IntN(2)]))
		default:
			args = append(args, params[i])
		}
	}
	call := fmt.Sprintf("call %v @llvm.%s.x0(%s)\n", result, name, strings.Join(args, ", "))
	if result.IsVoid() {
		return fmt.Sprintf("define void @f(%s) {\n%sret void\n}", strings.Join(params, ", "), call)
	}
	return fmt.Sprintf("define %v @f(%s) {\n%%r = %sret %[1]v %%r\n}", result, strings.Join(params, ", "), call)
}

// TestEveryIntrinsicOnOddTypes expects a refusal at the call, or else valid IR that needs nothing more.
func TestEveryIntrinsicOnOddTypes(t *testing.T) {
	const tries = 25
	r, candidates := rand.New(rand.NewPCG(0, 0)), candidateTypes(ir.NewModule(nil).Types)
	for _, name := range knownNames() {
		for range tries {
			source := randomCall(r, name, candidates)
			target := &steer.Target{Policy: &policy.Policy{}, Version: grammar.Version1_0, PointerBits: 64}
			c := &Context{Module: irtest.Read(t, source), Report: &ir.Report{}, Layout: ir.NewLayout("", 64), Target: target}
			if Run(c); c.Report.Failed() {
				irtest.ExpectFaults(t, source, irtest.Reported(c.Module, c.Report), "2:")
				continue
			}
			verify.Module(c.Module, c.Report)
			irtest.ExpectFaults(t, source, irtest.Reported(c.Module, c.Report))
			if left := newSession(c).units[0].needs; left != 0 {
				t.Errorf("needs %#b are left in:\n%s", left, source)
			}
		}
	}
}
