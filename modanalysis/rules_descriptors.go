package modanalysis

import (
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/facts"
	"github.com/spvreq/spvreq/spirv"
)

// indexing holds the capabilities for indexing an array of one type of descriptor.
type indexing struct{ dynamic, nonUniform grammar.Capability }

// descriptorIndexing covers an access chain into an array, which may be one of descriptors.
func (s *scanner) descriptorIndexing(chain spirv.Inst, array *facts.Type, class grammar.StorageClass, indexes []uint32) {
	dynamic, nonUniform := false, s.Decorated(chain.Result(), grammar.DecorationNonUniform)
	for t := array; t.IsArray() && len(indexes) > 0; t, indexes = s.Elem(t), indexes[1:] {
		index := spirv.ID(indexes[0])
		dynamic = dynamic || !facts.IsConstant(s.DefOp(index))
		nonUniform = nonUniform || s.Decorated(index, grammar.DecorationNonUniform)
	}
	if !dynamic && !nonUniform {
		return
	}
	needs, ok := s.indexingOf(s.element(array), class)
	if !ok {
		return
	}
	const what = "a variable index into an array of descriptors"
	if dynamic && nonUniform {
		s.want("a non-uniform index into an array of descriptors", needs.nonUniform)
	} else if dynamic {
		s.want(what, needs.dynamic)
	}
	// Whether an index is uniform is known only when the shader runs.
	s.keep(what, needs.dynamic, needs.nonUniform)
}

func (s *scanner) indexingOf(descriptor *facts.Type, class grammar.StorageClass) (indexing, bool) {
	image, isImage := s.Image(descriptor)
	storage := image.Sampled == facts.SampledStorage
	inHeap := descriptor.Op == grammar.OpTypeBufferEXT
	if inHeap {
		class = grammar.StorageClass(s.Inst(descriptor.Index).Operand(0))
	}
	switch {
	case class == grammar.StorageClassUniform && (inHeap || s.isBlock(descriptor)):
		return indexing{grammar.CapabilityUniformBufferArrayDynamicIndexing, grammar.CapabilityUniformBufferArrayNonUniformIndexing}, true
	case class != grammar.StorageClassUniformConstant:
		return indexing{grammar.CapabilityStorageBufferArrayDynamicIndexing, grammar.CapabilityStorageBufferArrayNonUniformIndexing},
			inHeap || s.isBlock(descriptor) || s.Decorated(descriptor.ID, grammar.DecorationBufferBlock)
	case descriptor.Op == grammar.OpTypeTensorARM:
		return indexing{grammar.CapabilityStorageTensorArrayDynamicIndexingARM, grammar.CapabilityStorageTensorArrayNonUniformIndexingARM}, true
	case isImage && image.Dim == grammar.DimSubpassData:
		return indexing{grammar.CapabilityInputAttachmentArrayDynamicIndexing, grammar.CapabilityInputAttachmentArrayNonUniformIndexing}, true
	case isImage && image.Dim == grammar.DimBuffer && storage:
		return indexing{grammar.CapabilityStorageTexelBufferArrayDynamicIndexing, grammar.CapabilityStorageTexelBufferArrayNonUniformIndexing}, true
	case isImage && image.Dim == grammar.DimBuffer:
		return indexing{grammar.CapabilityUniformTexelBufferArrayDynamicIndexing, grammar.CapabilityUniformTexelBufferArrayNonUniformIndexing}, true
	case storage:
		return indexing{grammar.CapabilityStorageImageArrayDynamicIndexing, grammar.CapabilityStorageImageArrayNonUniformIndexing}, true
	}
	return indexing{grammar.CapabilitySampledImageArrayDynamicIndexing, grammar.CapabilitySampledImageArrayNonUniformIndexing},
		descriptor.Holds(facts.HasImage)
}
