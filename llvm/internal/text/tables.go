package text

// A slab hands out zeroed values from chunks that start small and double.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) new() *T {
	const smallest, largest = 8, 256
	if len(s.free) == 0 {
		s.chunk = min(max(2*s.chunk, smallest), largest)
		s.free = make([]T, s.chunk)
	}
	item := &s.free[0]
	s.free = s.free[1:]
	return item
}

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

// symbols holds the things of one namespace, by name or number.
type symbols[T any] struct {
	numbers numbered[T]
	names   map[string]*T
	// awaited gives the first use of each thing that is not defined yet. The function's scope keeps its own list.
	awaited map[*T]token
}

func (s *symbols[T]) get(l *lexer, name token) *T {
	if name.numbered {
		return s.numbers.get(name.number)
	}
	return s.names[l.nameOf(name)]
}

func (s *symbols[T]) set(l *lexer, name token, item *T) {
	if name.numbered {
		s.numbers.set(name.number, item)
		return
	}
	if s.names == nil {
		s.names = map[string]*T{}
	}
	s.names[l.nameOf(name)] = item
}

// await enters a thing that is used before its definition.
func (s *symbols[T]) await(l *lexer, name token, item *T) *T {
	if s.awaited == nil {
		s.awaited = map[*T]token{}
	}
	s.set(l, name, item)
	s.awaited[item] = name
	return item
}

// define returns the thing that was awaited under a name, or else enters fresh.
func (s *symbols[T]) define(p *parser, name token, fresh *T) *T {
	known := s.get(&p.lexer, name)
	if _, awaited := s.awaited[known]; awaited {
		delete(s.awaited, known)
		return known
	}
	if known != nil {
		p.redefined(name)
	} else {
		s.set(&p.lexer, name, fresh)
	}
	return fresh
}

func (s *symbols[T]) reportMissing(p *parser, what string) {
	for _, use := range s.awaited {
		p.missing(what, use)
	}
}

// reset empties the table in time that follows its last use, not its largest.
func (s *symbols[T]) reset() {
	const keptNames = 512
	s.numbers = numbered[T]{dense: s.numbers.dense[:0]}
	if len(s.names) > keptNames {
		s.names = nil
	}
	clear(s.names)
}

// textualName returns a name, or "" for a number.
func (l *lexer) textualName(name token) string {
	if name.numbered {
		return ""
	}
	return l.nameOf(name)
}
