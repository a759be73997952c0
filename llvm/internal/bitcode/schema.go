package bitcode

// A fieldKind says what an operand of a specialized node's record holds.
type fieldKind uint8

const (
	skipped fieldKind = iota
	numberField
	signedField
	boolField
	tagField
	encodingField
	languageField
	flagsField
	subprogramFlagsField
	emissionField
	nameTableField
	macroTypeField
	checksumField
	fixedPointField
	// offByOneField is a number plus one, or 0 for none. In a maybeField, all ones mean none.
	offByOneField
	maybeField
	pointerAuthField
	// sizeField is a number, or a boundField where the record's first operand says so.
	sizeField
	// scopeField is a node's number. The kinds after it are a number plus one, or 0 for null.
	scopeField
	nodeField
	textField
	// boundField is a node that text shows as a number when it is a constant.
	boundField

	// always marks a field that text must have even when it is zero or null.
	always fieldKind = 1 << 7
)

type field struct {
	key  string
	kind fieldKind
}

// distinctBit is in the first operand of every specialized node.
const distinctBit = 1

// A nodeSchema lists the operands after the first. An older LLVM writes fewer.
type nodeSchema struct {
	name   string
	fields []field
	// sizesAreNodes and flag are bits of the first operand. The second is the value of a field named flagKey.
	sizesAreNodes, flag uint64
	flagKey             string
}

var (
	tag         = field{"tag", tagField | always}
	name        = field{"name", textField}
	file        = field{"file", nodeField}
	line        = field{"line", numberField}
	column      = field{"column", numberField}
	scope       = field{"scope", nodeField}
	typeOf      = field{"type", nodeField}
	size        = field{"size", sizeField}
	align       = field{"align", numberField}
	flags       = field{"flags", flagsField}
	annotations = field{"annotations", nodeField}
	bounds      = []field{{"count", boundField}, {"lowerBound", boundField}, {"upperBound", boundField}, {"stride", boundField}}

	neededName  = field{"name", textField | always}
	neededFile  = field{"file", nodeField | always}
	neededScope = field{"scope", nodeField | always}
)

// nodeSchemas is indexed by the record's code.
var nodeSchemas = [...]nodeSchema{
	locationNodeRecord: {name: "DILocation", fields: []field{
		{"line", numberField | always}, column, {"scope", scopeField | always}, {"inlinedAt", nodeField},
		{"isImplicitCode", boolField}, {"atomGroup", numberField}, {"atomRank", numberField}}},
	genericNodeRecord: {name: "GenericDINode", fields: []field{tag, {}, {"header", textField}}},
	13:                {name: "DISubrange", fields: bounds},
	enumeratorRecord:  {name: "DIEnumerator", fields: []field{{}, neededName}, flag: 2, flagKey: "isUnsigned"},
	15: {name: "DIBasicType", sizesAreNodes: 2, fields: []field{
		tag, name, size, align, {"encoding", encodingField}, flags, {"num_extra_inhabitants", numberField}, {"dataSize", numberField}}},
	16: {name: "DIFile", fields: []field{
		{"filename", textField | always}, {"directory", textField | always}, {"checksumkind", checksumField},
		{"checksum", textField}, {"source", textField}}},
	17: {name: "DIDerivedType", sizesAreNodes: 2, fields: []field{
		tag, name, file, line, scope, {"baseType", nodeField | always}, size, align, {"offset", sizeField}, flags,
		{"extraData", nodeField}, {"dwarfAddressSpace", offByOneField}, annotations, {"", pointerAuthField}}},
	18: {name: "DICompositeType", sizesAreNodes: 4, fields: []field{
		tag, name, file, line, scope, {"baseType", nodeField}, size, align, {"offset", sizeField}, flags, {"elements", nodeField},
		{"runtimeLang", languageField}, {"vtableHolder", nodeField}, {"templateParams", nodeField}, {"identifier", textField},
		{"discriminator", nodeField}, {"dataLocation", nodeField}, {"associated", nodeField}, {"allocated", nodeField},
		{"rank", boundField}, annotations, {"num_extra_inhabitants", numberField}, {"specification", nodeField},
		{"enumKind", maybeField}, {"bitStride", nodeField}}},
	19: {name: "DISubroutineType", fields: []field{flags, {"types", nodeField | always}, {"cc", numberField}}},
	20: {name: "DICompileUnit", fields: []field{
		{"language", languageField | always}, neededFile, {"producer", textField}, {"isOptimized", boolField | always},
		{"flags", textField}, {"runtimeVersion", numberField | always}, {"splitDebugFilename", textField},
		{"emissionKind", emissionField | always}, {"enums", nodeField}, {"retainedTypes", nodeField}, {}, {"globals", nodeField},
		{"imports", nodeField}, {"dwoId", numberField}, {"macros", nodeField}, {"splitDebugInlining", boolField | always},
		{"debugInfoForProfiling", boolField}, {"nameTableKind", nameTableField}, {"rangesBaseAddress", boolField},
		{"sysroot", textField}, {"sdk", textField}, {"sourceLanguageVersion", numberField}}},
	21: {name: "DISubprogram", fields: []field{
		scope, name, {"linkageName", textField}, file, line, typeOf, {"scopeLine", numberField}, {"containingType", nodeField},
		{"spFlags", subprogramFlagsField | always}, {"virtualIndex", numberField}, flags, {"unit", nodeField},
		{"templateParams", nodeField}, {"declaration", nodeField}, {"retainedNodes", nodeField}, {"thisAdjustment", signedField},
		{"thrownTypes", nodeField}, annotations, {"targetFuncName", textField}, {"keyInstructions", boolField}}},
	22: {name: "DILexicalBlock", fields: []field{neededScope, file, line, column}},
	23: {name: "DILexicalBlockFile", fields: []field{neededScope, file, {"discriminator", numberField | always}}},
	24: {name: "DINamespace", fields: []field{neededScope, name}, flag: 2, flagKey: "exportSymbols"},
	25: {name: "DITemplateTypeParameter", fields: []field{name, {"type", nodeField | always}, {"defaulted", boolField}}},
	26: {name: "DITemplateValueParameter", fields: []field{tag, name, typeOf, {"defaulted", boolField}, {"value", nodeField | always}}},
	27: {name: "DIGlobalVariable", fields: []field{
		scope, name, {"linkageName", textField}, file, line, typeOf, {"isLocal", boolField | always},
		{"isDefinition", boolField | always}, {"declaration", nodeField}, {"templateParams", nodeField}, align, annotations}},
	28:               {name: "DILocalVariable", fields: []field{neededScope, name, file, line, typeOf, {"arg", numberField}, flags, align, annotations}},
	expressionRecord: {name: "DIExpression"},
	30: {name: "DIObjCProperty", fields: []field{
		name, file, line, {"setter", textField}, {"getter", textField}, {"attributes", numberField}, typeOf}},
	31: {name: "DIImportedEntity", fields: []field{tag, neededScope, {"entity", nodeField}, line, name, file, {"elements", nodeField}}},
	32: {name: "DIModule", fields: []field{
		file, neededScope, neededName, {"configMacros", textField}, {"includePath", textField}, {"apinotes", textField}, line,
		{"isDecl", boolField}}},
	33: {name: "DIMacro", fields: []field{{"type", macroTypeField | always}, line, neededName, {"value", textField}}},
	34: {name: "DIMacroFile", fields: []field{{"type", macroTypeField}, line, neededFile, {"nodes", nodeField}}},
	37: {name: "DIGlobalVariableExpression", fields: []field{{"var", nodeField | always}, {"expr", nodeField | always}}},
	40: {name: "DILabel", flag: 2, flagKey: "isArtificial", fields: []field{
		neededScope, neededName, neededFile, {"line", numberField | always}, column, {"coroSuspendIdx", maybeField}}},
	41: {name: "DIStringType", sizesAreNodes: 2, fields: []field{
		tag, name, {"stringLength", nodeField}, {"stringLengthExpression", nodeField}, {"stringLocationExpression", nodeField},
		size, align, {"encoding", encodingField}}},
	44: {name: "DICommonBlock", fields: []field{neededScope, {"declaration", nodeField}, name, file, line}},
	45: {name: "DIGenericSubrange", fields: bounds},
	47: {name: "DIAssignID"},
	48: {name: "DISubrangeType", sizesAreNodes: 2, fields: []field{
		name, file, line, scope, size, align, flags, {"baseType", nodeField}, {"lowerBound", nodeField}, {"upperBound", nodeField},
		{"stride", nodeField}, {"bias", nodeField}}},
	fixedPointRecord: {name: "DIFixedPointType", sizesAreNodes: 2, fields: []field{
		tag, name, size, align, {"encoding", encodingField}, flags, {"kind", fixedPointField | always}, {"factor", signedField}}},
}
