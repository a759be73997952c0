package randomir

import "fmt"

// A typ is an IR type. Two are the same if their texts are.
type typ struct {
	text string
	// bits is the width of a number.
	bits    int
	isFloat bool
	// lanes and lane describe a vector.
	lanes int
	lane  *typ
	// members are those of an array or a struct.
	members []*typ
	space   int
}

var void = &typ{text: "void"}

func (t *typ) String() string { return t.text }

func integer(bits int) *typ { return &typ{text: fmt.Sprint("i", bits), bits: bits} }

func float(bits int) *typ {
	return &typ{text: [...]string{"half", "float", "double"}[bits/32], bits: bits, isFloat: true}
}

func pointerTo(space int) *typ {
	return &typ{text: fmt.Sprintf("ptr addrspace(%d)", space), space: space}
}

func vector(lanes int, lane *typ) *typ {
	return &typ{text: fmt.Sprintf("<%d x %v>", lanes, lane), lanes: lanes, lane: lane}
}

func structOf(members ...*typ) *typ {
	return &typ{text: "{ " + list(len(members), func(i int) string { return members[i].text }) + " }", members: members}
}

func (t *typ) isAggregate() bool { return t.members != nil }

func (t *typ) isArray() bool { return t.text[0] == '[' }

func (t *typ) scalar() *typ {
	if t.lane != nil {
		return t.lane
	}
	return t
}

// with returns scalar, as a vector if t is one.
func (t *typ) with(scalar *typ) *typ {
	if t.lane != nil {
		return vector(t.lanes, scalar)
	}
	return scalar
}

func (t *typ) asInt() *typ { return t.with(integer(t.scalar().bits)) }

func (t *typ) allBits() int { return max(t.lanes, 1) * t.scalar().bits }

// suffix is how the name of an intrinsic spells t.
func (t *typ) suffix() string {
	switch {
	case t.lane != nil:
		return fmt.Sprint("v", t.lanes, t.lane.suffix())
	case t.isFloat:
		return fmt.Sprint("f", t.bits)
	case t.bits == 0:
		return fmt.Sprint("p", t.space)
	}
	return t.text
}

func (p *program) anyWidth() int {
	return oneOf(p.Rand, 1, oneOf(p.Rand, 8, 16, 32, 64), 2+p.IntN(30), 33+p.IntN(31), 65+p.IntN(64), oneOf(p.Rand, 24, 48, 96, 128, 128, 129, 192, 200, 256))
}

// vectorOf keeps vectors of wide lanes short.
func (p *program) vectorOf(lane *typ) *typ {
	t := vector(max(1, min(oneOf(p.Rand, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 19, 32), 400/lane.bits)), lane)
	for t.confusesHost() {
		t = vector(t.lanes-1, lane)
	}
	return t
}

// confusesHost finds the vectors, such as <6 x i60> and <11 x i1>, that LLVM 22 unpacks wrongly on x86-64 after a load or a bitcast.
func (t *typ) confusesHost() bool {
	bits := t.scalar().bits
	return bits%8 != 0 && t.lanes&(t.lanes-1) != 0 && (t.lanes%2 == 0 || bits == 1 && t.lanes > 8)
}

func (p *program) maybeVector(lane *typ) *typ {
	if p.IntN(3) == 0 {
		return p.vectorOf(lane)
	}
	return lane
}

// ints returns an integer type or a vector of one, often that of an earlier result.
func (p *program) ints() *typ {
	if len(p.values) > 0 && p.IntN(2) == 0 {
		if t := oneOf(p.Rand, p.values...).t; !t.isAggregate() && !t.scalar().isFloat && !t.confusesHost() {
			return t
		}
	}
	return p.maybeVector(integer(p.anyWidth()))
}

func (p *program) floats() *typ { return p.maybeVector(float(oneOf(p.Rand, 32, 64))) }

func (p *program) anyVector() *typ {
	return p.vectorOf(oneOf(p.Rand, integer(p.anyWidth()), integer(8<<p.IntN(4)), float(32<<p.IntN(2))))
}

func (p *program) anyType(depth int) *typ {
	switch choice := p.IntN(6); {
	case choice < 2 && depth > 0:
		return p.aggregate(depth)
	case choice == 2:
		return p.floats()
	}
	return p.ints()
}

func (p *program) aggregate(depth int) *typ {
	members := make([]*typ, 1+p.IntN(3))
	for i := range members {
		if members[i] = p.anyType(depth - 1); i > 0 && p.IntN(10) == 0 {
			members[i] = &typ{text: fmt.Sprintf("[0 x %v]", members[i]), members: []*typ{}}
		}
	}
	t := structOf(members...)
	switch p.IntN(4) {
	case 0:
		t.text = "<" + t.text + ">"
	case 1:
		for i := range members {
			members[i] = members[0]
		}
		t.text = fmt.Sprintf("[%d x %v]", len(members), members[0])
	}
	return t
}
