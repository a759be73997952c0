package bitcode

import (
	"math"
	"slices"
	"strconv"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// kindIn returns the kind that a field has in a record whose first operand is header.
func (s *nodeSchema) kindIn(f field, header uint64) fieldKind {
	switch kind := f.kind &^ always; {
	case kind != sizeField:
		return kind
	case header&s.sizesAreNodes != 0:
		return boundField
	}
	return numberField
}

// refersSoundly reports whether every operand of a node is defined and may stand where it does.
func (t *nodeTable) refersSoundly(node *ir.Metadata) bool {
	code, ops := t.record(node)
	if node.Kind == ir.Tuple {
		return !slices.ContainsFunc(ops, t.isUnsound)
	}
	schema := &nodeSchemas[code]
	for i, op := range ops[1:min(len(ops), 1+len(schema.fields))] {
		kind := schema.kindIn(schema.fields[i], ops[0])
		if kind == scopeField {
			op++
		}
		if kind >= scopeField && t.isUnsound(op) || kind == textField && op != 0 && t.at(op-1).Kind != ir.String {
			return false
		}
	}
	return code != genericNodeRecord || !slices.ContainsFunc(schema.tail(ops), t.isUnsound)
}

// isUnsound takes a number plus one. Null is sound.
func (t *nodeTable) isUnsound(op uint64) bool {
	node := t.at(op - 1)
	return op != 0 && (node == nil || node.Kind == ir.Wrapper && !node.Value.IsConstant())
}

// tail returns the operands after those that the schema lists.
func (s *nodeSchema) tail(ops []uint64) []uint64 { return ops[min(len(ops), 1+len(s.fields)):] }

// Load makes the fields of a node that refersSoundly has passed. It changes nothing, so it is safe for concurrent use.
func (t *nodeTable) Load(node *ir.Metadata) []ir.Field {
	code, ops := t.record(node)
	if node.Kind == ir.Tuple {
		return t.tupleFields(ops)
	}
	if code == expressionRecord {
		return expressionFields(ops[1:])
	}
	schema := &nodeSchemas[code]
	fields := make([]ir.Field, 0, min(len(schema.fields), 4))
	for i, op := range ops[1:min(len(ops), 1+len(schema.fields))] {
		f := schema.fields[i]
		if kind := schema.kindIn(f, ops[0]); op != 0 || f.kind&always != 0 || kind == maybeField {
			fields = t.appendField(fields, f.key, kind, op)
		}
	}
	if ops[0]&schema.flag != 0 {
		fields = append(fields, ir.Field{Key: schema.flagKey, Literal: "true"})
	}
	return t.appendTail(fields, code, ops)
}

func (t *nodeTable) tupleFields(ops []uint64) []ir.Field {
	fields := make([]ir.Field, len(ops))
	for i, op := range ops {
		fields[i].Node = t.at(op - 1)
	}
	return fields
}

// appendTail adds the fields that take a varying number of operands.
func (t *nodeTable) appendTail(fields []ir.Field, code uint64, ops []uint64) []ir.Field {
	schema := &nodeSchemas[code]
	switch tail := schema.tail(ops); {
	case len(tail) == 0:
	case code == enumeratorRecord:
		return append(fields, ir.Field{Key: "value", Literal: decimal(tail, ops[1], ops[0]&schema.flag == 0)})
	case code == genericNodeRecord:
		operands := new(ir.Metadata)
		operands.SetFields(t.tupleFields(tail))
		return append(fields, ir.Field{Key: "operands", Node: operands})
	case code == fixedPointRecord:
		// Each number starts with its count of words and its width.
		rest := stream{ops: tail}
		for _, key := range [...]string{"numerator", "denominator"} {
			header := rest.take()
			fields = append(fields, ir.Field{Key: key, Literal: decimal(rest.takeMany(header>>32), header&math.MaxUint32, true)})
		}
	}
	return fields
}

var emptyString = ir.Metadata{Kind: ir.String}

func (t *nodeTable) appendField(fields []ir.Field, key string, kind fieldKind, op uint64) []ir.Field {
	// A compile unit's language has its top bit set if it is one of DWARF 6's names.
	const languageNameBit = 1 << 63
	f := ir.Field{Key: key}
	switch {
	case kind == skipped, kind == maybeField && op >= math.MaxUint32:
		return fields
	case kind == pointerAuthField:
		return append(fields, pointerAuthFields(op)...)
	case kind == languageField && op&languageNameBit != 0:
		f.Key, f.Literal = "sourceLanguageName", unsigned(op&^languageNameBit)
	case kind == textField && op == 0:
		f.Node = &emptyString
	case kind == scopeField:
		f.Node = t.at(op)
	case kind > scopeField:
		f.Node = t.at(op - 1)
	default:
		f.Literal = literalOf(kind, op)
	}
	if v := f.Node.Constant(); kind == boundField && v != nil {
		if n, isNumber := v.Int(); isNumber && (key == "size" || key == "offset") {
			f.Node, f.Literal = nil, unsigned(v.Bits)
		} else if isNumber {
			f.Node, f.Literal = nil, strconv.FormatInt(n, 10)
		}
	}
	return append(fields, f)
}

func literalOf(kind fieldKind, op uint64) string {
	switch kind {
	case signedField:
		return strconv.Itoa(int(int32(op)))
	case boolField:
		return strconv.FormatBool(op != 0)
	case tagField:
		return enumLiteral("DW_TAG_", dwarfTags[:], op)
	case encodingField:
		return enumLiteral("DW_ATE_", dwarfEncodings[:], op)
	case languageField:
		return enumLiteral("DW_LANG_", dwarfLanguages[:], op)
	case macroTypeField:
		return enumLiteral("DW_MACINFO_", macroTypes[:], op)
	case checksumField:
		return enumLiteral("CSK_", checksumKinds[:], op)
	case emissionField:
		return enumLiteral("", emissionKinds[:], op)
	case nameTableField:
		return enumLiteral("", nameTableKinds[:], op)
	case fixedPointField:
		return enumLiteral("", fixedPointKinds[:], op)
	case flagsField:
		return flagsLiteral("DIFlag", debugFlags[:], op)
	case subprogramFlagsField:
		return flagsLiteral("DISPFlag", subprogramFlags[:], op)
	case offByOneField:
		return unsigned(op - 1)
	}
	return unsigned(op)
}

func pointerAuthFields(packed uint64) (fields []ir.Field) {
	for _, part := range [...]struct {
		field
		bits uint32
	}{
		{field{"ptrAuthKey", numberField}, 4}, {field{"ptrAuthIsAddressDiscriminated", boolField}, 1},
		{field{"ptrAuthExtraDiscriminator", numberField}, 16}, {field{"ptrAuthIsaPointer", boolField}, 1},
		{field{"ptrAuthAuthenticatesNullValues", boolField}, 1},
	} {
		fields = append(fields, ir.Field{Key: part.key, Literal: literalOf(part.kind, packed&lowBits(part.bits))})
		packed >>= part.bits
	}
	return fields
}
