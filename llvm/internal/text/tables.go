package text

import (
	"hash/maphash"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// A numbered table is a slice for numbers that are about as dense as tools
// write them, and a map for the rest, so its size follows the count of entries.
type numbered[T any] struct {
	dense  []*T
	sparse map[uint64]*T
	count  uint64
}

func (n *numbered[T]) get(number uint64) *T {
	if number < uint64(len(n.dense)) && n.dense[number] != nil {
		return n.dense[number]
	}
	if n.sparse == nil {
		return nil
	}
	return n.sparse[number]
}

func (n *numbered[T]) set(number uint64, item *T) {
	const slack, spread = 1024, 8
	if n.count++; number > slack+spread*n.count {
		if n.sparse == nil {
			n.sparse = map[uint64]*T{}
		}
		n.sparse[number] = item
		return
	}
	for uint64(len(n.dense)) <= number {
		n.dense = append(n.dense, nil)
	}
	n.dense[number] = item
}

// sightings know short types or constants by their text, since code repeats a few of them on most lines.
type sightings[T any] [128]sighting[T]

type sighting[T any] struct {
	spelling string
	item     *T
}

// slotFor returns the text from the current token to the first closer, or "" if that is far, and the slot for it.
func (s *sightings[T]) slotFor(p *parser, closer byte) (slot *sighting[T], spelling string) {
	const longest = 128
	if p.depth+longest < ir.MaxNesting {
		spelling = p.text[p.start:min(p.start+longest, len(p.text))]
		spelling = spelling[:strings.IndexByte(spelling, closer)+1]
	}
	return &s[maphash.String(nameSeed, spelling)%uint64(len(s))], spelling
}

// A nameTable is a map from names that grows without hashing them again, and
// whose index the collector need not scan. A long function has a name on every line.
type nameTable[T any] struct {
	// Each slot is 0, or holds a hash above the place of an entry, which counts from 1.
	slots   []uint64
	entries []nameEntry[T]
}

type nameEntry[T any] struct {
	name string
	item *T
}

var nameSeed = maphash.MakeSeed()

const hashShift, leastSlots = 32, 64

// find returns the slot that holds a name or else would, and the name's hash.
func (n *nameTable[T]) find(name string) (slot *uint64, hash uint64) {
	hash = maphash.String(nameSeed, name) >> hashShift
	for at, mask := hash, uint64(len(n.slots)-1); ; at++ {
		if slot = &n.slots[at&mask]; *slot == 0 || *slot>>hashShift == hash && n.entries[uint32(*slot)-1].name == name {
			return slot, hash
		}
	}
}

func (n *nameTable[T]) get(name string) *T {
	if len(n.entries) == 0 {
		return nil
	}
	if slot, _ := n.find(name); *slot != 0 {
		return n.entries[uint32(*slot)-1].item
	}
	return nil
}

// add enters item under a new name. If the name is taken, it returns what has it.
func (n *nameTable[T]) add(name string, item *T) *T {
	if 2*len(n.entries) >= len(n.slots) {
		n.grow()
	}
	slot, hash := n.find(name)
	if *slot != 0 {
		return n.entries[uint32(*slot)-1].item
	}
	n.entries = append(n.entries, nameEntry[T]{name, item})
	*slot = hash<<hashShift | uint64(len(n.entries))
	return nil
}

func (n *nameTable[T]) grow() {
	old := n.slots
	n.slots = make([]uint64, max(2*len(old), leastSlots))
	n.entries = append(make([]nameEntry[T], 0, len(n.slots)/2), n.entries...)
	mask := uint64(len(n.slots) - 1)
	for _, slot := range old {
		at := slot >> hashShift
		for slot != 0 && n.slots[at&mask] != 0 {
			at++
		}
		n.slots[at&mask] |= slot
	}
}

// reset empties the table in time that follows its last use, not its largest.
func (n *nameTable[T]) reset() {
	if len(n.slots) > leastSlots*(len(n.entries)+leastSlots) {
		*n = nameTable[T]{}
	}
	if len(n.entries) > 0 {
		clear(n.slots)
	}
	n.entries = n.entries[:0]
}

// symbols holds the things of one namespace, by name or number.
type symbols[T any] struct {
	numbers numbered[T]
	names   nameTable[T]
	// awaited gives the first use of each thing that is not defined yet. The function's scope keeps its own list.
	awaited map[*T]token
}

func (s *symbols[T]) get(l *lexer, name token) *T {
	if name.numbered {
		return s.numbers.get(name.number)
	}
	return s.names.get(l.nameOf(name))
}

// add enters item under a new name. If the name is taken, it returns what has it.
func (s *symbols[T]) add(l *lexer, name token, item *T) *T {
	if !name.numbered {
		return s.names.add(l.nameOf(name), item)
	}
	known := s.numbers.get(name.number)
	if known == nil {
		s.numbers.set(name.number, item)
	}
	return known
}

// await enters a thing that is used before its definition.
func (s *symbols[T]) await(l *lexer, name token, item *T) *T {
	if s.awaited == nil {
		s.awaited = map[*T]token{}
	}
	s.add(l, name, item)
	s.awaited[item] = name
	return item
}

// define returns the thing that was awaited under a name, or else enters fresh.
func (s *symbols[T]) define(p *parser, name token, fresh *T) *T {
	known := s.add(&p.lexer, name, fresh)
	if _, awaited := s.awaited[known]; awaited {
		delete(s.awaited, known)
		return known
	}
	if known != nil {
		p.redefined(name)
	}
	return fresh
}

func (s *symbols[T]) reportMissing(p *parser, what string) {
	for _, use := range s.awaited {
		p.missing(what, use)
	}
}

func (s *symbols[T]) reset() {
	s.numbers = numbered[T]{dense: s.numbers.dense[:0]}
	s.names.reset()
}

// textualName returns a name, or "" for a number.
func (l *lexer) textualName(name token) string {
	if name.numbered {
		return ""
	}
	return l.nameOf(name)
}
