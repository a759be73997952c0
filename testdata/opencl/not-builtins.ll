; A definition, an overload on the program's own type, and a name outside the library stay as they are.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: LinkageAttributes "_Z6lengthP4Path" Import
; CHECK: LinkageAttributes "_Z8sub_goali" Import
; CHECK: OpFunctionCall %float %_Z3sinf
; CHECK-NOT: OpExtInst %float
target triple = "spirv64"

declare float @_Z6lengthP4Path(ptr)
declare void @_Z8sub_goali(i32)

define float @_Z3sinf(float %x) {
  ret float %x
}

define spir_kernel void @k() {
  %x = call float @_Z6lengthP4Path(ptr null)
  call void @_Z8sub_goali(i32 1)
  call float @_Z3sinf(float %x)
  ret void
}

define spir_kernel void @own(ptr byval({ i32 }) %queue) !kernel_arg_type !{!"queue_t"} {
  load i32, ptr %queue
  ret void
}
