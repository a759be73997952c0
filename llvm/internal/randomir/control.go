package randomir

import (
	"fmt"
	"strings"
)

func (p *program) start(block string) {
	p.block = block
	fmt.Fprintf(&p.body, "%s:\n", block[1:])
}

// nested takes a step whose result is not available afterwards, and then returns a t that may depend on it.
func (p *program) nested(t *typ) value {
	known := len(p.values)
	p.depth++
	p.step()
	result := p.operand(t)
	p.depth--
	p.values = p.values[:known]
	return result
}

// branches switches on a small number. Some cases share a block, and two go straight to the phi.
func (p *program) branches() value {
	t, selector := p.anyType(1), integer(p.anyWidth())
	left, right, join := p.fresh("%b"), p.fresh("%b"), p.fresh("%b")
	direct, count := p.operand(t), 1<<min(selector.bits, 3)
	flip := p.constant(selector)
	on := p.binary("xor", p.below(selector, count), flip)
	var cases, incoming []string
	for i := range min(count, 6) {
		target := [...]string{left, join, join, left, right, right}[i]
		cases = append(cases, fmt.Sprintf("%v, label %s", flipped(flip, i), target))
		if target == join {
			incoming = append(incoming, fmt.Sprintf("[ %s, %s ]", direct.name, p.block))
		}
	}
	p.do("switch %v, label %s [ %s ]", on, right, strings.Join(cases, " "))
	for _, arm := range []string{left, right} {
		p.start(arm)
		result := p.nested(t)
		incoming = append(incoming, fmt.Sprintf("[ %s, %s ]", result.name, p.block))
		p.do("br label %s", join)
	}
	p.start(join)
	return p.let(t, "phi %v %s", t, strings.Join(incoming, ", "))
}

// loop carries a value through a few turns. Its last block comes before its first in the text.
func (p *program) loop() value {
	t, counter := p.anyType(1), integer(2+p.anyWidth())
	first, turns := p.operand(t), p.below(counter, 3)
	before, head, latch, exit := p.block, p.fresh("%b"), p.fresh("%b"), p.fresh("%b")
	carried, turn, next := value{t, p.fresh("%v")}, value{counter, p.fresh("%v")}, value{t, p.fresh("%v")}
	p.do("br label %s", head)
	p.start(latch)
	nextTurn := p.binary("add", turn, number(counter, 1))
	p.do("br %v, label %s, label %s", p.compare("icmp ult", turn, turns), head, exit)
	p.start(head)
	p.do("%s = phi %v [ %s, %s ], [ %s, %s ]", carried.name, t, first.name, before, next.name, latch)
	p.do("%s = phi %v [ 0, %s ], [ %s, %s ]", turn.name, counter, before, nextTurn.name, latch)
	p.values = append(p.values, carried, turn)
	result := p.nested(t)
	if !t.isAggregate() && !t.scalar().isFloat {
		result = p.binary("add", carried, result)
	}
	p.do("%s = freeze %v", next.name, result)
	p.do("br label %s", latch)
	p.start(exit)
	return next
}

// functionCall passes values of any type to a function, and gets one back.
func (p *program) functionCall() value {
	t, name := p.anyType(2), p.fresh("@"+p.name+".pick")
	fmt.Fprintf(p.module, "define internal spir_func %[1]v %s(i1 %%c, %[1]v %%x, %[1]v %%y) {\n", t, name)
	fmt.Fprintf(p.module, "  %%r = select i1 %%c, %[1]v %%x, %[1]v %%y\n  ret %[1]v %%r\n}\n", t)
	return p.let(t, "call spir_func %v %s(%v, %v, %v)", t, name, p.operand(integer(1)), p.operand(t), p.operand(t))
}
