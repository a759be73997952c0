; An external alias of a function is exported too.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: LinkageAttributes "twice" Export
; CHECK: LinkageAttributes "double" Export
target triple = "spirv64-unknown-unknown"

define spir_func i40 @twice(i40 %x) {
  %y = shl i40 %x, 1
  ret i40 %y
}

@double = alias i40 (i40), ptr @twice

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load i40, ptr addrspace(1) %in
  %y = call spir_func i40 @double(i40 %x)
  store i40 %y, ptr addrspace(1) %out, align 1
  ret void
}
