; Every kind of debug node and record. Equal fields have different values, so that none can take the place of another.
source_filename = "debug"
@g = global i32 0, code_model "large", no_sanitize_address, partition "p", !dbg !20

define void @f(i32 %x) !dbg !5 {
  %slot = alloca i32, align 4, !DIAssignID !33
    #dbg_declare(ptr %slot, !13, !DIExpression(), !15)
    #dbg_value(i32 %later, !13, !DIExpression(DW_OP_plus_uconst, 6, DW_OP_stack_value), !15)
    #dbg_value(!DIArgList(i32 %x, i32 1), !13, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !15)
    #dbg_assign(i32 %x, !13, !DIExpression(), !33, ptr %slot, !DIExpression(DW_OP_deref), !15)
  %later = add i32 %x, 1, !dbg !15
    #dbg_value(i32 %later, !13, !DIExpression(), !15)
    #dbg_label(!14, !15)
  ret void, !dbg !15
}

!llvm.dbg.cu = !{!0, !35}
!llvm.module.flags = !{!2}
!n = !{!6,!7,!8,!9,!10,!11,!12,!13,!14,!15,!16,!17,!18,!19,!22,!23,!24,!25,!26,!27,!28,!29,!30,!31,!32,!34,!35,!36,!37}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "p", isOptimized: true, flags: "f", runtimeVersion: 101, splitDebugFilename: "s", emissionKind: LineTablesOnly, enums: !{}, retainedTypes: !{}, globals: !{!20}, imports: !{}, macros: !{}, dwoId: 102, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: None, rangesBaseAddress: true, sysroot: "r", sdk: "k")
!1 = !DIFile(filename: "a", directory: "b", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(flags: DIFlagPrototyped, cc: 199, types: !{null})
!5 = distinct !DISubprogram(name: "n", linkageName: "l", scope: !1, file: !1, line: 101, type: !4, scopeLine: 102, containingType: !6, virtualIndex: 103, thisAdjustment: -104, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, templateParams: !{}, retainedNodes: !{}, thrownTypes: !{}, annotations: !{}, targetFuncName: "t", keyInstructions: true)
!6 = !DIBasicType(name: "int", size: 101, align: 102, encoding: DW_ATE_signed, num_extra_inhabitants: 103, flags: DIFlagBigEndian, dataSize: 104)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "n", scope: !1, file: !1, line: 101, baseType: !6, size: 102, align: 103, offset: 104, flags: DIFlagArtificial, dwarfAddressSpace: 105, annotations: !{})
!8 = !DICompositeType(tag: DW_TAG_array_type, name: "n", scope: !1, file: !1, line: 101, baseType: !6, size: 102, align: 103, offset: 104, num_extra_inhabitants: 105, flags: DIFlagArtificial, elements: !{}, runtimeLang: DW_LANG_C99, vtableHolder: !6, templateParams: !{}, identifier: "i", dataLocation: !DIExpression(), associated: !DIExpression(DW_OP_deref), allocated: !DIExpression(), rank: 106, annotations: !{}, specification: !6, enumKind: DW_APPLE_ENUM_KIND_Open, bitStride: i32 7)
!9 = !DISubrange(count: 101, lowerBound: -102, stride: 103)
!10 = !DIEnumerator(name: "e", value: -101)
!11 = !DIStringType(name: "s", stringLength: !21, stringLengthExpression: !DIExpression(), stringLocationExpression: !DIExpression(), size: 101, align: 102, encoding: DW_ATE_signed)
!12 = !DILexicalBlock(scope: !5, file: !1, line: 101, column: 102)
!13 = !DILocalVariable(name: "v", arg: 102, scope: !5, file: !1, line: 101, type: !6, flags: DIFlagArtificial, align: 103, annotations: !{})
!14 = !DILabel(scope: !5, name: "l", file: !1, line: 101, column: 102, isArtificial: true, coroSuspendIdx: 103)
!15 = !DILocation(line: 101, column: 102, scope: !5, isImplicitCode: true, atomGroup: 103, atomRank: 4)
!16 = !DINamespace(name: "n", scope: !1, exportSymbols: true)
!17 = !DITemplateValueParameter(name: "n", type: !6, defaulted: true, value: i32 1)
!18 = !DITemplateTypeParameter(name: "n", type: !6, defaulted: true)
!19 = !DIImportedEntity(tag: DW_TAG_imported_module, name: "n", scope: !1, entity: !16, file: !1, line: 101, elements: !{})
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "g", linkageName: "l", scope: !0, file: !1, line: 101, type: !6, isLocal: false, isDefinition: true, templateParams: !{}, align: 102, annotations: !{})
!22 = !DIModule(scope: !1, name: "n", configMacros: "c", includePath: "i", apinotes: "a", file: !1, line: 101, isDecl: true)
!23 = !DICommonBlock(scope: !5, declaration: !21, name: "n", file: !1, line: 101)
!24 = !DIMacro(type: DW_MACINFO_define, line: 101, name: "n", value: "v")
!25 = !DIMacroFile(line: 101, file: !1, nodes: !{!24})
!26 = !DIObjCProperty(name: "n", file: !1, line: 101, setter: "s", getter: "g", attributes: 102, type: !6)
!27 = !DIGenericSubrange(count: 101, lowerBound: 102, stride: 103)
!28 = !DILexicalBlockFile(scope: !5, file: !1, discriminator: 101)
!29 = !GenericDINode(tag: 3, header: "h", operands: {!1})
!30 = !DISubrangeType(name: "n", scope: !1, file: !1, line: 101, size: 102, align: 103, flags: DIFlagArtificial, baseType: !6, lowerBound: i64 104, upperBound: i64 105, stride: i64 106, bias: i64 107)
!31 = !DIFixedPointType(name: "n", size: 101, align: 102, encoding: DW_ATE_signed_fixed, flags: DIFlagArtificial, kind: Rational, numerator: 13, denominator: -104)
!32 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !6, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234, ptrAuthIsaPointer: true)
!33 = distinct !DIAssignID()
!34 = !DIEnumerator(name: "e", value: 340282366920938463463374607431768211455, isUnsigned: true)
!35 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 199901, file: !1)
!36 = !DIDerivedType(tag: DW_TAG_member, baseType: !6, size: !21, extraData: i32 5)
!37 = !DIFile(filename: "", directory: "")
