; An alloca whose address outlives a turn of its loop cannot be one variable.
; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: :13:{{.*}}SPV_INTEL_variable_length_array{{.*}}[refused-extension]
; RUN: spvreq compile --spirv-ext=+SPV_INTEL_variable_length_array %s -filetype=asm -o -
; CHECK: OpVariableLengthArrayINTEL
target triple = "spirv64-unknown-unknown"

define spir_func void @chain(i1 %more) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca ptr
  store ptr %previous, ptr %node
  br i1 %more, label %loop, label %done
done:
  ret void
}
