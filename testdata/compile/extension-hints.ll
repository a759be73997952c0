; Hints that need an extension appear only when it is allowed.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: LinkageAttributes "f" Export
; CHECK-NOT: OpExtension
; RUN: spvreq compile --spirv-ext=all %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: Version: 1.0
; CHECK: LinkageAttributes "f" LinkOnceODR
; CHECK: OpDecorate %at CacheControlLoadINTEL 0 StreamingINTEL
; CHECK: OpAliasScopeListDeclINTEL
; CHECK: OpDecorate %y FPMaxErrorDecorationINTEL 2.5
; CHECK: OpDecorate %m NoUnsignedWrap
; CHECK: OpFunction %float DontInline|OptNoneEXT
; CHECK: OpLoad %float %at Aligned|AliasScopeINTELMask 4
target triple = "spirv64-unknown-unknown"

define linkonce_odr spir_func float @f(ptr addrspace(1) %p, i32 %n) noinline optnone {
  %at = getelementptr float, ptr addrspace(1) %p, i32 %n, !spirv.Decorations !{!{i32 6442, i32 0, i32 2}}
  %x = load float, ptr addrspace(1) %at, align 4, !alias.scope !{!1}
  %y = fdiv float 1.0, %x, !fpmath !{float 2.5}
  %m = mul nuw i32 %n, %n
  ret float %y
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
