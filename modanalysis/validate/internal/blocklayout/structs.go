package blocklayout

import (
	"cmp"
	"slices"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

type member struct {
	number int
	t      *facts.Type
	offset amount
	shape
}

func (m *measurer) measureStruct(t *facts.Type) shape {
	s, base := shape{align: 1}, len(m.members)
	for i := range m.Members(t) {
		mem := m.measureMember(t, i)
		s.align, s.faulty = max(s.align, m.extend(mem.align)), s.faulty || mem.faulty
		if mem.offset.known {
			m.members = append(m.members, mem)
			s.size = max(s.size, min(maxSize, mem.offset.bytes+mem.size))
			s.straddles |= shifted(mem.straddles, mem.offset.bytes)
		}
	}
	members := m.members[base:]
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(a.offset.bytes, b.offset.bytes) })
	for i := range members {
		if !m.checkAlignment(t, &members[i]) || i > 0 && !m.checkClearance(t, &members[i-1], &members[i]) {
			s.faulty, members[i].faulty = true, true
		}
	}
	m.members = m.members[:base]
	return s
}

func (m *measurer) measureMember(parent *facts.Type, i int) member {
	mem := member{number: i, t: m.Type(spirv.ID(m.Members(parent)[i])), offset: m.amount(parent.ID, i, grammar.DecorationOffset, grammar.DecorationOffsetIdEXT)}
	if mem.offset.at != spirv.NoIndex && !mem.offset.known {
		// Nothing can be said of a member until its place is known.
		mem.align = 1
		return mem
	}
	matrix, ok := m.matrixLayoutOf(parent, &mem)
	mem.shape = m.measure(mem.t, matrix)
	if m.rules.relaxed && mem.t.IsVector(facts.Int|facts.Float) {
		mem.align, mem.straddles = scalarBytes(mem.t), vectorStraddles(mem.size)
	}
	if mem.offset.at == spirv.NoIndex {
		m.fault(parent.Index, diag.ExplicitLayout, "member %d of %v needs an Offset", i, parent.ID)
	}
	mem.faulty = mem.faulty || !ok || mem.offset.at == spirv.NoIndex
	return mem
}

// vectorStraddles returns the places in a row where a vector cannot start: those from which it would run into the next row.
func vectorStraddles(size uint64) uint16 {
	const everywhere = 1<<rowBytes - 1
	return uint16(uint32(everywhere) << (rowBytes + 1 - min(size, rowBytes)))
}

func (m *measurer) matrixLayoutOf(parent *facts.Type, mem *member) (matrixLayout, bool) {
	t, i := survey.Core(m.Context, mem.t), mem.number
	if t.Op != grammar.OpTypeMatrix {
		return matrixLayout{}, true
	}
	stride := m.Decoration(parent.ID, i, grammar.DecorationMatrixStride)
	matrix := matrixLayout{rowMajor: m.Decoration(parent.ID, i, grammar.DecorationRowMajor) != nil}
	if stride != nil {
		matrix.stride = m.Params(stride)[0]
	}
	line, _ := m.line(t, matrix)
	switch align := m.extend(line.align); {
	case !matrix.rowMajor && m.Decoration(parent.ID, i, grammar.DecorationColMajor) == nil:
		m.fault(parent.Index, diag.ExplicitLayout, "member %d of %v holds a matrix, so it needs RowMajor or ColMajor", i, parent.ID)
	case stride == nil:
		m.fault(parent.Index, diag.ExplicitLayout, "member %d of %v holds a matrix, so it needs a MatrixStride", i, parent.ID)
	case uint64(matrix.stride)%align != 0:
		m.fault(stride.Index, diag.BlockLayout, "the matrix stride %d of member %d of %v is not a multiple of its alignment, %d", matrix.stride, i, parent.ID, align)
	case uint64(matrix.stride) < line.size:
		m.fault(stride.Index, diag.BlockLayout, "the matrix stride %d of member %d of %v is less than the %d bytes that it steps over", matrix.stride, i, parent.ID, line.size)
	default:
		return matrix, true
	}
	return matrixLayout{rowMajor: matrix.rowMajor}, false
}

func (m *measurer) checkAlignment(parent *facts.Type, mem *member) bool {
	if mem.offset.bytes%mem.align == 0 {
		return true
	}
	_, vuid := descriptorLayout(m.Options, mem.t)
	m.fault(mem.offset.at, diag.BlockLayout, "member %d of %v is at offset %d, which is not a multiple of its alignment, %d",
		mem.number, parent.ID, mem.offset.bytes, mem.align).Cite(vuid)
	return false
}

// checkClearance checks that a member starts after the one before it in memory has ended.
func (m *measurer) checkClearance(parent *facts.Type, before, mem *member) bool {
	const where = "member %d of %v is at offset %d, "
	switch start, end := mem.offset.bytes, before.offset.bytes+before.size; {
	case before.faulty:
		return true
	case before.t.Op == grammar.OpTypeRuntimeArray:
		m.fault(mem.offset.at, diag.BlockLayout, where+"after the runtime array that is member %d", mem.number, parent.ID, start, before.number).
			Cite("VUID-StandaloneSpirv-OpTypeRuntimeArray-04680")
	case start < end:
		m.fault(mem.offset.at, diag.BlockLayout, where+"inside member %d, which ends at %d", mem.number, parent.ID, start, before.number, end)
	case !m.rules.scalar && before.t.Depth > 0 && start < roundUp(end, before.align):
		m.fault(mem.offset.at, diag.BlockLayout, where+"inside the padding of member %d, which ends at %d",
			mem.number, parent.ID, start, before.number, roundUp(end, before.align))
	default:
		return true
	}
	return false
}

// findStraddles descends to each vector that straddles when t starts at an offset. It visits each type once for each place in a row.
func (m *measurer) findStraddles(t *facts.Type, start uint64) {
	key, bit := shapeKey{id: t.ID, rules: m.rules}, uint16(1)<<(start%rowBytes)
	if m.searched[key]&bit != 0 {
		return
	}
	if m.searched == nil {
		m.searched = map[shapeKey]uint16{}
	}
	m.searched[key] |= bit
	if t.IsArray() {
		length, _ := m.Length(t)
		stride := m.amount(t.ID, facts.Whole, grammar.DecorationArrayStride, grammar.DecorationArrayStrideIdEXT)
		for i := range max(1, min(length, rowBytes)) {
			m.findStraddles(m.Elem(t), start+i*stride.bytes)
		}
	}
	for i := range m.Members(t) {
		switch mem := m.measureMember(t, i); {
		case !mem.offset.known || shifted(mem.straddles, start+mem.offset.bytes)&1 == 0:
		case mem.t.Depth > 0:
			m.findStraddles(mem.t, start+mem.offset.bytes)
		default:
			m.fault(mem.offset.at, diag.BlockLayout, "member %d of %v is a vector of %d bytes that straddles a 16-byte boundary", i, t.ID, mem.size).
				Note("it starts at byte %d of the block", start+mem.offset.bytes)
		}
	}
}
