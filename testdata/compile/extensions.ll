; Function pointers, inline assembly and arrays of run-time length each need their extension.
; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: extensions.ll:19:{{.*}}SPV_INTEL_variable_length_array{{.*}}[refused-extension]
; ERROR: extensions.ll:21:{{.*}}SPV_INTEL_function_pointers{{.*}}[refused-extension]
; ERROR: pointers{{\n}}extensions.ll:22:3: error: OpAsmCallINTEL needs the extension SPV_INTEL_inline_assembly{{.*}}[refused-extension]
; RUN: spvreq compile --spirv-ext=+SPV_INTEL_variable_length_array,+SPV_INTEL_function_pointers,+SPV_INTEL_inline_assembly %s -filetype=asm -o -
; CHECK: SideEffectsINTEL
; CHECK: OpConstantFunctionPointerINTEL {{%\w+}} %twice
; CHECK: OpAsmINTEL {{.*}} "say \"hi\"" "r"
; CHECK: OpVariableLengthArrayINTEL %_ptr_Function_uint %n
; CHECK: OpFunctionPointerCallINTEL %uint
; CHECK: OpAsmCallINTEL %void
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @twice(i32)

define spir_kernel void @k(i32 %n, i1 %c, ptr %other) {
entry:
  %buffer = alloca i32, i32 %n
  %callee = select i1 %c, ptr @twice, ptr %other
  %result = call spir_func i32 %callee(i32 %n)
  call void asm sideeffect "say \22hi\22", "r"(i32 %result)
  store i32 %result, ptr %buffer
  ret void
}
