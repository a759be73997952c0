; A struct with booleans and odd integers passes through memory and by value.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: FuncParamAttr ByVal
target triple = "spirv64-unknown-unknown"

%flags = type { i1, i24 }

define internal spir_func i32 @consume(ptr byval(%flags) %p) {
  %all = load %flags, ptr %p
  store %flags zeroinitializer, ptr %p
  %flag = extractvalue %flags %all, 0
  %n = extractvalue %flags %all, 1
  %wide = sext i24 %n to i32
  %r = select i1 %flag, i32 %wide, i32 7
  ret i32 %r
}

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %slot = alloca %flags
  %x = load i24, ptr addrspace(1) %in
  %low = trunc i24 %x to i1
  %a = insertvalue %flags poison, i1 %low, 0
  %b = insertvalue %flags %a, i24 %x, 1
  store %flags %b, ptr %slot
  %r = call spir_func i32 @consume(ptr byval(%flags) %slot)
  store i32 %r, ptr addrspace(1) %out, align 1
  %after = load %flags, ptr %slot
  %kept = extractvalue %flags %after, 1
  %out4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i24 %kept, ptr addrspace(1) %out4, align 1
  ret void
}
