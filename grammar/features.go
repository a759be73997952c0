package grammar

import (
	"iter"
	"math/bits"
	"slices"
)

// Extension is an extension that the grammar knows, numbered densely.
type Extension uint16

func (e Extension) String() string { return extensionNames[e] }

// ExtensionNamed returns the extension with a name, such as "SPV_KHR_float_controls".
func ExtensionNamed(name string) (Extension, bool) {
	at, ok := slices.BinarySearch(extensionNames[:], name)
	return Extension(at), ok
}

// Index numbers the capabilities densely, below NumCapabilities. It is 0 for an unknown one.
func (c Capability) Index() int {
	if int(c) >= len(capabilityIndex) {
		return 0
	}
	return int(capabilityIndex[c])
}

// Info describes a known capability. Its Capabilities are those that it directly implies.
func (c Capability) Info() *Enumerant { return &kinds[KindCapability].enumerants[c.Index()-1] }

// CapabilityNamed returns the capability with a name or alias.
func CapabilityNamed(name string) (Capability, bool) {
	if e := KindCapability.EnumerantNamed(name); e != nil {
		return Capability(e.Value), true
	}
	return 0, false
}

type bitset [(max(NumCapabilities, int(NumExtensions)) + 63) / 64]uint64

func (s *bitset) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s *bitset) remove(i int)   { s[i/64] &^= 1 << (i % 64) }
func (s *bitset) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }

func (s *bitset) addAll(other *bitset) {
	for i := range s {
		s[i] |= other[i]
	}
}

func members[T any](s bitset, member func(int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(member(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// A CapabilitySet is a set of known capabilities. It is a comparable value, and empty when zero.
type CapabilitySet struct{ bits bitset }

// Add adds capabilities, without those that they imply.
func (s *CapabilitySet) Add(capabilities ...Capability) {
	for _, c := range capabilities {
		s.bits.add(c.Index())
	}
}

// AddImplied adds c and all that it implies, directly or not.
func (s *CapabilitySet) AddImplied(c Capability) {
	s.Add(c)
	for _, implied := range c.Info().Capabilities {
		s.AddImplied(implied)
	}
}

// AddAll adds the members of other.
func (s *CapabilitySet) AddAll(other CapabilitySet) { s.bits.addAll(&other.bits) }

// Remove takes c out.
func (s *CapabilitySet) Remove(c Capability) { s.bits.remove(c.Index()) }

// Has reports whether c is a member.
func (s *CapabilitySet) Has(c Capability) bool { return s.bits.has(c.Index()) }

// HasAny reports whether any of capabilities is a member.
func (s *CapabilitySet) HasAny(capabilities ...Capability) bool {
	return slices.ContainsFunc(capabilities, s.Has)
}

// All yields the members in order of value.
func (s *CapabilitySet) All() iter.Seq[Capability] {
	return members(s.bits, func(i int) Capability { return Capability(kinds[KindCapability].enumerants[i-1].Value) })
}

// An ExtensionSet is a set of known extensions. It is a comparable value, and empty when zero.
type ExtensionSet struct{ bits bitset }

// Add adds extensions.
func (s *ExtensionSet) Add(extensions ...Extension) {
	for _, e := range extensions {
		s.bits.add(int(e))
	}
}

// AddAll adds the members of other.
func (s *ExtensionSet) AddAll(other ExtensionSet) { s.bits.addAll(&other.bits) }

// Remove takes e out.
func (s *ExtensionSet) Remove(e Extension) { s.bits.remove(int(e)) }

// Has reports whether e is a member.
func (s *ExtensionSet) Has(e Extension) bool { return s.bits.has(int(e)) }

// HasAny reports whether any of extensions is a member.
func (s *ExtensionSet) HasAny(extensions ...Extension) bool {
	return slices.ContainsFunc(extensions, s.Has)
}

// All yields the members in order of name.
func (s *ExtensionSet) All() iter.Seq[Extension] {
	return members(s.bits, func(i int) Extension { return Extension(i) })
}
