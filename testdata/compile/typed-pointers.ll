; A struct that points to itself needs no recursive SPIR-V type.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: %node = OpTypeStruct %uint %_ptr_CrossWorkgroup_uchar
%node = type { i32, %node addrspace(1)* }

define spir_func i32 @second(%node addrspace(1)* %list) {
  %link = getelementptr %node, %node addrspace(1)* %list, i32 0, i32 1
  %next = load %node addrspace(1)*, %node addrspace(1)* addrspace(1)* %link
  %cell = bitcast %node addrspace(1)* %next to i32 addrspace(1)*
; CHECK: %n = OpLoad %uint
  %n = load i32, i32 addrspace(1)* %cell
  ret i32 %n
}
