package text

import (
	"fmt"
	"math"
	"strconv"

	"github.com/spvreq/spvreq/internal/scratch"
	"github.com/spvreq/spvreq/llvm/internal/ir"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A parser reads part of a unit on one goroutine.
type parser struct {
	lexer
	*unit
	scope

	keywords  *keywordTable
	arena     ir.Arena
	nodeSlab  scratch.Slab[ir.Metadata]
	blockSlab scratch.Slab[ir.Block]
	depth     int
	// operands and typeList are stacks, from which each construct takes its own list when it is complete.
	operands []*ir.Value
	typeList []*ir.Type
	details  details

	// These caches have one slot for each hash, and the newest entry wins.
	seenTypes   sightings[ir.Type]
	seenVectors sightings[ir.Value]
	scalars     [512]*ir.Value

	seenInline   map[string]*ir.Metadata
	nodeOperands map[*ir.Metadata]*ir.Value

	found          []fault
	undeclared     []undeclaredCall
	blockAddresses []blockAddress
	grouped        []groupUse
}

func (u *unit) newParser() *parser {
	return &parser{unit: u, keywords: keywords(), lexer: lexer{text: u.module.Source.Text}}
}

// A fault is a finding at an offset. Of those that share a subject, only the first is reported.
type fault struct {
	*diag.Diagnostic
	offset  int
	subject string
}

// abandon unwinds the parser from a syntax error to the enclosing attempt.
type abandon struct{}

// attempt runs parse, and reports whether it came to its end.
func (p *parser) attempt(parse func()) (complete bool) {
	defer func() {
		if complete {
			return
		}
		if cause := recover(); cause != (abandon{}) {
			panic(cause)
		}
		p.depth, p.operands, p.typeList = 0, p.operands[:0], p.typeList[:0]
		p.details.reset()
	}()
	parse()
	return true
}

// report records a fault after which reading can go on.
func (p *parser) report(offset int, rule *diag.Rule, format string, args ...any) {
	p.found = append(p.found, fault{Diagnostic: diag.New(rule, format, args...), offset: offset})
}

// fail records a fault and abandons the current instruction or top-level entity.
func (p *parser) fail(offset int, rule *diag.Rule, format string, args ...any) {
	p.report(offset, rule, format, args...)
	panic(abandon{})
}

// missing reports that a name of the top level is never defined.
func (p *parser) missing(what string, name token) {
	if !p.damaged {
		p.report(name.start, diag.IRInvalid, "%s %s is never defined", what, p.quote(name))
		p.found[len(p.found)-1].subject = p.found[len(p.found)-1].Message
	}
}

func (p *parser) redefined(name token) {
	p.report(name.start, diag.IRInvalid, "%s is defined twice", p.quote(name))
}

// quote returns a token for a message.
func (p *parser) quote(t token) string {
	const longest = 80
	spelling := p.text[t.start:t.end]
	if len(spelling) > longest {
		spelling = spelling[:longest] + "..."
	}
	if !strconv.CanBackquote(spelling) {
		return strconv.Quote(spelling)
	}
	return "'" + spelling + "'"
}

// unexpected fails at the current token.
func (p *parser) unexpected(wanted string) {
	switch {
	case p.kind == tokEOF && len(p.text) < len(p.module.Source.Text):
		p.fail(p.previousEnd-1, diag.IRSyntax, "expected %s, but the function ends", wanted)
	case p.kind == tokEOF:
		p.fail(p.previousEnd, diag.IRSyntax, "expected %s, but the file ends", wanted)
	case p.kind == tokInvalid && p.end == len(p.text) && p.end-p.start > 1 && !p.numbered:
		p.fail(p.start, diag.IRSyntax, "this string or comment is never closed")
	}
	p.fail(p.start, diag.IRSyntax, "expected %s, found %s", wanted, p.quote(p.token))
}

// requireStyle ends the whole attempt at the module if it was begun with the other sort of pointer in mind.
func (p *parser) requireStyle(style pointerStyle) {
	if p.style != style && p.style != allOpaque {
		p.wrongStyle.Store(true)
		panic(abandon{})
	}
}

func (p *parser) accept(kind tokenKind) bool {
	if p.kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(word string) bool {
	if p.word() != word {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(punctuation tokenKind) {
	if p.kind != punctuation {
		p.unexpected(fmt.Sprintf("'%c'", punctuation))
	}
	p.next()
}

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.unexpected("'" + word + "'")
	}
}

// take returns the current token, which must be of one kind, and moves on.
func (p *parser) take(kind tokenKind, wanted string) token {
	if p.kind != kind {
		p.unexpected(wanted)
	}
	taken := p.token
	p.next()
	return taken
}

// more steps through a list with commas that ends in closer: for n := 0; p.more(n, ')'); n++.
func (p *parser) more(count int, closer tokenKind) bool {
	switch {
	case p.accept(closer):
		return false
	case count > 0 && !p.accept(','):
		p.unexpected(fmt.Sprintf("',' or '%c'", closer))
	}
	return true
}

func (p *parser) parseString() string { return p.nameOf(p.take(tokString, "a string")) }

func (p *parser) parseUint(limit uint64) uint64 {
	if p.kind != tokInt || !p.numbered || p.text[p.start] == '-' || p.number > limit {
		p.unexpected(fmt.Sprintf("a number from 0 to %d", limit))
	}
	number := p.number
	p.next()
	return number
}

func (p *parser) parseUint32() uint32 { return uint32(p.parseUint(math.MaxUint32)) }

func (p *parser) parseAlign() ir.Align {
	const largest = 1 << 32
	start := p.start
	bytes := p.parseUint(largest)
	if bytes&(bytes-1) != 0 {
		p.report(start, diag.IRInvalid, "alignment %d is not a power of two", bytes)
	}
	return ir.AlignOf(bytes)
}

// parseParenthesized returns the text within the parentheses that open here.
func (p *parser) parseParenthesized() string {
	p.expect('(')
	return p.parseToParenthesis()
}

// parseToParenthesis returns the text up to the parenthesis that closes one already open, and passes that.
func (p *parser) parseToParenthesis() string {
	start := p.start
	for depth := 0; depth > 0 || p.kind != ')'; p.next() {
		switch p.kind {
		case '(':
			depth++
		case ')':
			depth--
		case tokEOF, tokInvalid:
			p.unexpected("')'")
		}
	}
	inner := p.since(start)
	p.next()
	return inner
}

// descend counts one level of nesting. Its caller lowers depth again.
func (p *parser) descend() {
	if p.depth++; p.depth > ir.MaxNesting {
		p.fail(p.start, diag.InputLimit, "nesting is deeper than the limit of %d levels", ir.MaxNesting)
	}
}

func (p *parser) push(v *ir.Value) { p.operands = append(p.operands, v) }

// popOperands takes the operands above a mark off the stack.
func (p *parser) popOperands(mark int) []*ir.Value {
	if mark == len(p.operands) {
		return nil
	}
	args := p.arena.Args(len(p.operands) - mark)
	copy(args, p.operands[mark:])
	p.operands = p.operands[:mark]
	return args
}

func position(offset int) ir.Pos { return ir.Pos(offset + 1) }
