package ir

import (
	"strconv"
	"strings"
)

var simpleTypeNames = [MetadataKind + 1]string{
	"void", "half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128", "x86_amx", "label", "token", "metadata",
}

// AppendSuffix appends t as the name of an overloaded intrinsic spells it: i32, v4f32, p1.
func (t *Type) AppendSuffix(name []byte) []byte {
	switch t.Kind {
	case IntKind:
		return strconv.AppendUint(append(name, 'i'), uint64(t.Bits), 10)
	case HalfKind, FloatKind, DoubleKind, X86FP80Kind, FP128Kind:
		return strconv.AppendUint(append(name, 'f'), uint64(t.Bits), 10)
	case BFloatKind:
		return append(name, "bf16"...)
	case PointerKind:
		if name = strconv.AppendUint(append(name, 'p'), uint64(t.Space), 10); t.Elem != nil {
			return t.Elem.AppendSuffix(name)
		}
		return name
	case VectorKind:
		return t.Elem.AppendSuffix(strconv.AppendUint(append(name, 'v'), t.Len, 10))
	case ArrayKind:
		return t.Elem.AppendSuffix(strconv.AppendUint(append(name, 'a'), t.Len, 10))
	case StructKind:
		if t.Identified {
			return append(append(name, "s_"...), t.Name+"s"...)
		}
		return append(appendSuffixes(append(name, "sl_"...), "", t.Fields), 's')
	case FunctionKind:
		return append(appendSuffixes(t.Elem.AppendSuffix(append(name, "f_"...)), "", t.Fields), 'f')
	case TargetKind:
		name = appendSuffixes(append(append(name, 't'), t.Name...), "_", t.Fields)
		for _, n := range t.Ints {
			name = strconv.AppendUint(append(name, '_'), uint64(n), 10)
		}
		return append(name, 't')
	}
	return append(name, simpleTypeNames[t.Kind]...)
}

func appendSuffixes(name []byte, separator string, types []*Type) []byte {
	for _, t := range types {
		name = t.AppendSuffix(append(name, separator...))
	}
	return name
}

// Overload returns base followed by each type's suffix: llvm.fma.v4f32.
func Overload(base string, types ...*Type) string {
	return string(appendSuffixes(append(make([]byte, 0, 64), base...), ".", types))
}

// String returns t as IR text, for messages.
func (t *Type) String() string {
	return string(t.AppendText(nil, func(text []byte, named *Type) []byte { return AppendName(text, '%', named.Name) }))
}

// AppendText appends t as IR text. identified writes a reference to an identified struct.
func (t *Type) AppendText(text []byte, identified func([]byte, *Type) []byte) []byte {
	switch t.Kind {
	case IntKind:
		return t.AppendSuffix(text)
	case PointerKind:
		if t.Elem == nil {
			return appendSpace(append(text, "ptr"...), t.Space)
		}
		return append(appendSpace(t.Elem.AppendText(text, identified), t.Space), '*')
	case VectorKind:
		if text = append(text, '<'); t.Scalable {
			text = append(text, "vscale x "...)
		}
		return append(t.appendElements(text, identified), '>')
	case ArrayKind:
		return append(t.appendElements(append(text, '['), identified), ']')
	case StructKind:
		if t.Identified {
			return identified(text, t)
		}
		return t.AppendBody(text, identified)
	case FunctionKind:
		text = t.appendFields(append(t.Elem.AppendText(text, identified), " ("...), "", identified)
		if t.Vararg && len(t.Fields) > 0 {
			text = append(text, ", "...)
		}
		if t.Vararg {
			text = append(text, "..."...)
		}
		return append(text, ')')
	case TargetKind:
		text = t.appendFields(AppendQuoted(append(text, "target("...), t.Name), ", ", identified)
		for _, n := range t.Ints {
			text = strconv.AppendUint(append(text, ", "...), uint64(n), 10)
		}
		return append(text, ')')
	}
	return append(text, simpleTypeNames[t.Kind]...)
}

// AppendBody appends what follows "type" in a struct's definition.
func (t *Type) AppendBody(text []byte, identified func([]byte, *Type) []byte) []byte {
	if t.Opaque {
		return append(text, "opaque"...)
	}
	if t.Packed {
		text = append(text, '<')
	}
	if text = t.appendFields(append(text, '{'), " ", identified); len(t.Fields) > 0 {
		text = append(text, ' ')
	}
	if text = append(text, '}'); t.Packed {
		text = append(text, '>')
	}
	return text
}

func (t *Type) appendElements(text []byte, identified func([]byte, *Type) []byte) []byte {
	return t.Elem.AppendText(append(strconv.AppendUint(text, t.Len, 10), " x "...), identified)
}

func (t *Type) appendFields(text []byte, before string, identified func([]byte, *Type) []byte) []byte {
	for _, field := range t.Fields {
		text, before = field.AppendText(append(text, before...), identified), ", "
	}
	return text
}

func appendSpace(text []byte, space AddrSpace) []byte {
	if space == 0 {
		return text
	}
	return append(strconv.AppendUint(append(text, " addrspace("...), uint64(space), 10), ')')
}

// AppendName appends a sigil, unless it is 0, and a name, quoted where the syntax needs it.
func AppendName(text []byte, sigil byte, name string) []byte {
	if sigil != 0 {
		text = append(text, sigil)
	}
	needsQuotes := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("-$._", r)
	}
	if name == "" || name[0] >= '0' && name[0] <= '9' || strings.ContainsFunc(name, needsQuotes) {
		return AppendQuoted(text, name)
	}
	return append(text, name...)
}

// AppendQuoted appends s in quotes, with LLVM's escapes.
func AppendQuoted(text []byte, s string) []byte {
	const hex = "0123456789ABCDEF"
	text = append(text, '"')
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = append(text, '\\', hex[c>>4], hex[c&15])
		} else {
			text = append(text, c)
		}
	}
	return append(text, '"')
}
