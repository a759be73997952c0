package blocklayout

import (
	"math/bits"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/survey"
	"github.com/spvreq/spvreq/spirv"
	"github.com/spvreq/spvreq/spirv/diag"
)

// rowBytes is the size of four 32-bit components: what a vector must not straddle, and the extended alignment.
const rowBytes = 16

// A shape is the measure of a type under one set of rules.
type shape struct {
	// size runs to the end of the last member. It is 0 if unknown.
	size, align uint64
	// straddles has bit i set if some vector inside would straddle when the type starts i bytes into a row.
	straddles uint16
	// faulty marks a type in which a fault was reported, so that what holds it stays quiet.
	faulty bool
}

// A matrixLayout is what a struct member's decorations say about the matrices in it.
type matrixLayout struct {
	stride   uint32
	rowMajor bool
}

type shapeKey struct {
	id     spirv.ID
	rules  rules
	matrix matrixLayout
}

type measurer struct {
	*check.Context
	shapes map[shapeKey]shape
	// searched has the places in a row from which findStraddles has visited each type.
	searched map[shapeKey]uint16
	// storage and rules apply to the type being measured.
	storage grammar.StorageClass
	rules   rules
	// members is a stack, shared by the structs being measured.
	members []member
}

func (m *measurer) checkRoot(storage grammar.StorageClass, t *facts.Type) {
	m.storage, m.rules = storage, rulesFor(m.Context, storage, t)
	if core := survey.Core(m.Context, t); survey.IsBlock(m.Context, core) {
		t = core
	}
	if m.shapes == nil {
		m.shapes = map[shapeKey]shape{}
	}
	if s := m.measure(t, matrixLayout{}); !s.faulty && s.straddles&1 != 0 {
		m.findStraddles(t, 0)
	}
}

// fault reports a finding with the rules in force.
func (m *measurer) fault(at spirv.Index, rule *diag.Rule, format string, args ...any) *diag.Diagnostic {
	d := m.Errorf(m.Inst(at), rule, format, args...)
	if rule == diag.ExplicitLayout {
		return d.Note("the type is used in %v storage", m.storage).Cite("VUID-StandaloneSpirv-None-10684")
	}
	return d.Note("the type is used in %v storage, under the %v layout rules", m.storage, m.rules)
}

func (m *measurer) measure(t *facts.Type, matrix matrixLayout) shape {
	switch t.Op {
	case grammar.OpTypeInt, grammar.OpTypeFloat, grammar.OpTypeVector, grammar.OpTypeVectorIdEXT:
		return m.measureVector(t, t.Lanes)
	case grammar.OpTypeMatrix:
		return m.measureMatrix(t, matrix)
	case grammar.OpTypePointer, grammar.OpTypeUntypedPointerKHR:
		return shape{size: survey.PointerBytes, align: survey.PointerBytes}
	case grammar.OpTypeStruct:
		matrix = matrixLayout{}
	case grammar.OpTypeArray, grammar.OpTypeRuntimeArray:
	default:
		return m.measureDescriptor(t)
	}
	key := shapeKey{t.ID, m.rules, matrix}
	s, ok := m.shapes[key]
	if !ok {
		if t.IsArray() {
			s = m.measureArray(t, matrix)
		} else {
			s = m.measureStruct(t)
		}
		m.shapes[key] = s
	}
	return s
}

func scalarBytes(t *facts.Type) uint64 { return max(1, uint64(t.Width)/8) }

// measureVector measures a vector of t's scalars, with its base alignment.
func (m *measurer) measureVector(t *facts.Type, lanes uint32) shape {
	s := shape{size: scalarBytes(t) * uint64(lanes), align: scalarBytes(t)}
	switch {
	case m.rules.scalar || lanes == 1:
	case lanes == 2:
		s.align *= 2
	default:
		s.align *= 4
	}
	return s
}

// line returns the measure of a matrix's columns, or of its rows if it is row-major, and their number.
func (m *measurer) line(t *facts.Type, matrix matrixLayout) (shape, uint64) {
	count, lanes := m.Inst(t.Index).Operand(1), m.Elem(t).Lanes
	if matrix.rowMajor {
		count, lanes = lanes, count
	}
	return m.measureVector(t, lanes), uint64(count)
}

func (m *measurer) measureMatrix(t *facts.Type, matrix matrixLayout) shape {
	line, count := m.line(t, matrix)
	s := shape{size: count * uint64(matrix.stride), align: m.extend(line.align)}
	if matrix.rowMajor && matrix.stride != 0 {
		s.size -= uint64(matrix.stride) - line.size
	}
	return s
}

// extend gives the alignment of an aggregate from that of its parts.
func (m *measurer) extend(align uint64) uint64 {
	if m.rules.extended {
		return roundUp(align, rowBytes)
	}
	return align
}

func roundUp(n, unit uint64) uint64 { return (n + unit - 1) / unit * unit }

// maxSize is above any offset, and keeps products of sizes from overflowing.
const maxSize = 1 << 32

func (m *measurer) measureArray(t *facts.Type, matrix matrixLayout) shape {
	element := m.measure(m.Elem(t), matrix)
	s := shape{align: m.extend(element.align), straddles: element.straddles, faulty: true}
	switch stride := m.amount(t.ID, facts.Whole, grammar.DecorationArrayStride, grammar.DecorationArrayStrideIdEXT); {
	case stride.at == spirv.NoIndex:
		m.fault(t.Index, diag.ExplicitLayout, "the array %v needs an ArrayStride", t.ID)
	case !stride.known || element.faulty:
		s.faulty = element.faulty
	case stride.bytes == 0:
		m.fault(stride.at, diag.BlockLayout, "the stride of the array %v cannot be 0", t.ID)
	case stride.bytes%s.align != 0:
		m.fault(stride.at, diag.BlockLayout, "the stride %d of the array %v is not a multiple of its alignment, %d", stride.bytes, t.ID, s.align)
	case stride.bytes < element.size:
		m.fault(stride.at, diag.BlockLayout, "the stride %d of the array %v is less than the %d bytes of its element", stride.bytes, t.ID, element.size)
	default:
		s.faulty = false
		if length, known := m.Length(t); known {
			s.size = min(maxSize, min(length-1, maxSize-1)*stride.bytes+element.size)
			for i := range min(length, rowBytes) {
				s.straddles |= shifted(element.straddles, i*stride.bytes)
			}
		}
	}
	return s
}

// shifted turns the straddles of a part into those of the whole that holds it at an offset.
func shifted(straddles uint16, offset uint64) uint16 {
	return bits.RotateLeft16(straddles, -int(offset%rowBytes))
}

// An amount is an offset or a stride.
type amount struct {
	bytes uint64
	// at is the decoration that states it, or NoIndex.
	at spirv.Index
	// known is false if it depends on the device or on specialization.
	known bool
}

func (m *measurer) amount(id spirv.ID, member int, literal, byID grammar.Decoration) amount {
	if d := m.Decoration(id, member, literal); d != nil {
		return amount{uint64(m.Params(d)[0]), d.Index, true}
	}
	d := m.Decoration(id, member, byID)
	if d == nil {
		return amount{at: spirv.NoIndex}
	}
	value := m.Def(spirv.ID(m.Params(d)[0]))
	if value.Op == grammar.OpConstantSizeOfEXT {
		s := m.measureDescriptor(m.Type(value.ID(0)))
		return amount{roundUp(s.size, s.align), d.Index, s.size != 0}
	}
	bytes, known := m.Uint(value.Result())
	return amount{min(bytes, maxSize-1), d.Index, known}
}

// measureDescriptor measures an opaque type, as far as the options or the module tell.
func (m *measurer) measureDescriptor(t *facts.Type) shape {
	layout, _ := descriptorLayout(m.Options, t)
	if layout.Size == 0 && t.Holds(facts.HasImage) && m.Has(grammar.CapabilityBindlessTextureNV) {
		bytes := check.Shared(m.Context, findHandleSize).bytes
		layout = check.DescriptorLayout{Size: bytes, Align: bytes}
	}
	return shape{size: uint64(layout.Size), align: max(1, uint64(layout.Align))}
}

// descriptorLayout returns the layout of a descriptor, and the rule that aligns it.
func descriptorLayout(o *check.Options, t *facts.Type) (check.DescriptorLayout, string) {
	switch t.Op {
	case grammar.OpTypeSampler:
		return o.SamplerDescriptor, "VUID-RuntimeSpirv-samplerDescriptorAlignment-11476"
	case grammar.OpTypeImage, grammar.OpTypeSampledImage:
		return o.ImageDescriptor, "VUID-RuntimeSpirv-imageDescriptorAlignment-11477"
	case grammar.OpTypeBufferEXT:
		return o.BufferDescriptor, "VUID-RuntimeSpirv-bufferDescriptorAlignment-11478"
	case grammar.OpTypeAccelerationStructureKHR:
		return o.BufferDescriptor, "VUID-RuntimeSpirv-bufferDescriptorAlignment-11479"
	case grammar.OpTypeTensorARM:
		return o.TensorDescriptor, "VUID-RuntimeSpirv-tensorDescriptorAlignment-11480"
	}
	return check.DescriptorLayout{}, ""
}

// handleSize is the size of an image or sampler under SPV_NV_bindless_texture.
type handleSize struct{ bytes uint32 }

func findHandleSize(c *check.Context) *handleSize {
	for inst := range c.Range(0, c.FirstFunction()) {
		if inst.Op == grammar.OpSamplerImageAddressingModeNV {
			return &handleSize{inst.Operand(0) / 8}
		}
	}
	return &handleSize{}
}
