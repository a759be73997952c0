; A block moves behind its dominator, and unreachable code goes, even if it uses itself.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: %first = OpLabel
; CHECK: %second = OpLabel
; CHECK-NOT: OpIAdd
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  br label %first
second:
  %y = phi i32 [ %x, %first ], [ %self, %never ]
  store i32 %y, ptr addrspace(1) %out, align 1
  br label %last
never:
  %self = add i32 %self, 1
  br label %second
first:
  %x = load i32, ptr addrspace(1) %in
  br label %second
last:
  ret void
}
