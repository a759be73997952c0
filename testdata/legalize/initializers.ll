; Globals of odd types keep their bytes, and addresses within them stay right.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

%record = type { i24, <5 x i16>, [0 x i64], i72 }

@record = internal addrspace(2) constant %record { i24 -2, <5 x i16> <i16 1, i16 2, i16 3, i16 4, i16 5>, [0 x i64] zeroinitializer, i72 -1234567890123456789012 }
@same = internal alias %record, ptr addrspace(2) @record
@wide = internal addrspace(2) constant ptr addrspace(2) getelementptr (%record, ptr addrspace(2) @same, i32 0, i32 3)
@flags = internal addrspace(2) constant [3 x i1] [i1 false, i1 true, i1 false]
@mask = internal addrspace(2) constant <4 x i4> <i4 1, i4 2, i4 -1, i4 4>
@fixed = internal addrspace(2) constant ptr addrspace(2) inttoptr (i64 4660 to ptr addrspace(2))

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %wide = load ptr addrspace(2), ptr addrspace(2) @wide
  %w = load i72, ptr addrspace(2) %wide
  store i72 %w, ptr addrspace(1) %out, align 1
  %lane = load i16, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @same, i32 24)
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store i16 %lane, ptr addrspace(1) %out16, align 1
  %flags = load [3 x i1], ptr addrspace(2) @flags
  %second = extractvalue [3 x i1] %flags, 1
  %number = uitofp i1 %second to float
  %out20 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store float %number, ptr addrspace(1) %out20, align 1
  %mask = load i16, ptr addrspace(2) @mask
  %out24 = getelementptr i8, ptr addrspace(1) %out, i32 24
  store i16 %mask, ptr addrspace(1) %out24, align 1
  %p = load ptr addrspace(2), ptr addrspace(2) @fixed
  %address = ptrtoint ptr addrspace(2) %p to i24
  %out28 = getelementptr i8, ptr addrspace(1) %out, i32 28
  store i24 %address, ptr addrspace(1) %out28, align 1
  ret void
}
