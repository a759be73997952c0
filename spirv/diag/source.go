package diag

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// maxSnippet keeps a report readable when the offending line is a huge constant.
const maxSnippet = 240

// A Source is a text input. It turns byte offsets into places, and indexes its
// lines only when first asked, so a clean run pays nothing.
type Source struct {
	Name, Text string

	indexed    sync.Once
	lineStarts []uint32
}

// Position returns the line and column of a byte offset. Columns count bytes.
func (s *Source) Position(offset uint32) Position {
	s.indexed.Do(s.index)
	line, exact := slices.BinarySearch(s.lineStarts, offset)
	if !exact {
		line--
	}
	return Position{File: s.Name, Line: line + 1, Column: int(offset-s.lineStarts[line]) + 1}
}

// Locate gives d the place of a byte offset, and that line as its snippet.
func (s *Source) Locate(d *Diagnostic, offset uint32) *Diagnostic {
	d.Position = s.Position(offset)
	line := s.Text[s.lineStarts[d.Position.Line-1]:]
	line, _, _ = strings.Cut(line[:min(len(line), 2*maxSnippet)], "\n")
	d.Snippet = Shorten(strings.TrimSpace(line))
	if d.Rule == IRSyntax || d.Rule == AssemblySyntax || d.Rule == DeviceFile {
		noteInvisible(d, line[min(d.Position.Column-1, len(line)):])
	}
	return d
}

// noteInvisible names a character in the first word of text that the snippet cannot show. Text copied from a page often has one.
func noteInvisible(d *Diagnostic, text string) {
	word, _, _ := strings.Cut(text, " ")
	for _, c := range word {
		if c >= utf8.RuneSelf && (unicode.IsSpace(c) || unicode.Is(unicode.Cf, c)) {
			d.Note("the text here has the invisible character %U; delete it, or type a plain space", c)
			return
		}
	}
}

func (s *Source) index() {
	s.lineStarts = []uint32{0}
	for at := 0; ; {
		next := strings.IndexByte(s.Text[at:], '\n')
		if next < 0 {
			return
		}
		at += next + 1
		s.lineStarts = append(s.lineStarts, uint32(at))
	}
}

// Shorten cuts text that is too long to quote in a report.
func Shorten(text string) string {
	if len(text) <= maxSnippet {
		return text
	}
	end := maxSnippet
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + " ..."
}
