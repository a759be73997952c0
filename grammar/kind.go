package grammar

import (
	"fmt"
	"math/bits"
	"sort"
	"strings"
)

// Kind is a kind of operand. KindContinued marks a word that starts none.
type Kind uint8

// Category says how an operand of some kind is encoded.
type Category uint8

// An Enum is one of its kind's enumerants, and a Mask any union of them.
const (
	Literal Category = iota
	ID
	Pair
	Enum
	Mask
)

// An Enumerant is one named value, or one bit, of an operand kind.
type Enumerant struct {
	Name  string
	Value uint32
	// Params are the operands that follow when it is used.
	Params []Operand
	Availability
}

type kindInfo struct {
	name     string
	category Category
	// small has a bit for each value below 64, so that the usual ones need no search.
	small      uint64
	enumerants []Enumerant
	names      nameIndex
}

func (k Kind) String() string { return kinds[k].name }

// Category returns how the kind is encoded.
func (k Kind) Category() Category { return kinds[k].category }

// IsID reports whether the operand is an id, the result id included.
func (k Kind) IsID() bool { return k-1 < KindIdRef }

// IsUse reports whether the operand refers to an id that another instruction defines.
func (k Kind) IsUse() bool { return k.IsID() && k != KindIdResult }

// Halves returns the two kinds that make up a Pair. The literal of an OpSwitch case is as wide as the selector.
func (k Kind) Halves() (Kind, Kind) {
	switch k {
	case KindPairLiteralIntegerIdRef:
		return KindLiteralContextDependentNumber, KindIdRef
	case KindPairIdRefLiteralInteger:
		return KindIdRef, KindLiteralInteger
	}
	return KindIdRef, KindIdRef
}

// Enumerants returns the kind's values in rising order.
func (k Kind) Enumerants() []Enumerant { return kinds[k].enumerants }

// Ordinal returns the place of a value in Enumerants, or -1.
func (k Kind) Ordinal(value uint32) int {
	if value < 64 {
		if small := kinds[k].small; small>>value&1 != 0 {
			return bits.OnesCount64(small & (1<<value - 1))
		}
		return -1
	}
	list := kinds[k].enumerants
	at := sort.Search(len(list), func(i int) bool { return list[i].Value >= value })
	if at == len(list) || list[at].Value != value {
		return -1
	}
	return at
}

// Enumerant returns the enumerant with a value, which for a mask is one bit. It is nil if unknown.
func (k Kind) Enumerant(value uint32) *Enumerant {
	if at := k.Ordinal(value); at >= 0 {
		return &kinds[k].enumerants[at]
	}
	return nil
}

// EnumerantNamed returns the enumerant with a name or alias, or nil.
func (k Kind) EnumerantNamed(name string) *Enumerant {
	if at, ok := kinds[k].names.find(name); ok {
		return &kinds[k].enumerants[at]
	}
	return nil
}

// Format returns a value as assembly writes it: a name, or for a mask names joined by "|".
func (k Kind) Format(value uint32) string {
	if k.Category() != Mask || value&(value-1) == 0 {
		if e := k.Enumerant(value); e != nil {
			return e.Name
		}
		return fmt.Sprint(value)
	}
	var names []string
	for rest := value; rest != 0; rest &= rest - 1 {
		names = append(names, k.Format(rest&-rest))
	}
	return strings.Join(names, "|")
}

// Names returns the name of each enumerant, without aliases.
func (k Kind) Names() []string {
	names := make([]string, len(k.Enumerants()))
	for i, e := range k.Enumerants() {
		names[i] = e.Name
	}
	return names
}
