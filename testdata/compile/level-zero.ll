; A read or write at level 0 states no Lod, and keeps its other operands.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK-NOT: Lod
; CHECK: %in %at SignExtend
; CHECK-NOT: Lod
; CHECK: OpImageWrite %out %at %texel
; CHECK-NOT: Lod
target triple = "spirv64v1.4-unknown-unknown"

%readable = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%writable = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)

define spir_kernel void @k(%readable %in, %writable %out, <2 x i32> %at) {
  %texel = call <4 x i32> @__spirv_ImageRead(%readable %in, <2 x i32> %at, i32 4098, i32 0)
  call void @__spirv_ImageWrite(%writable %out, <2 x i32> %at, <4 x i32> %texel, i32 2, float 0.0)
  ret void
}

declare <4 x i32> @__spirv_ImageRead(%readable, <2 x i32>, i32, i32)
declare void @__spirv_ImageWrite(%writable, <2 x i32>, <4 x i32>, i32, float)
