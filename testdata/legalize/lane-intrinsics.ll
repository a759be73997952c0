; The intrinsics that move lanes become shuffles.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %v = load <8 x i16>, ptr addrspace(1) %in
  %in16 = getelementptr i8, ptr addrspace(1) %in, i32 16
  %w = load <2 x i16>, ptr addrspace(1) %in16
  %inserted = call <8 x i16> @llvm.vector.insert.v8i16.v2i16(<8 x i16> %v, <2 x i16> %w, i64 4)
  %upper = call <4 x i16> @llvm.vector.extract.v4i16.v8i16(<8 x i16> %inserted, i64 4)
  %halves = call { <4 x i16>, <4 x i16> } @llvm.vector.deinterleave2.v8i16(<8 x i16> %v)
  %odd = extractvalue { <4 x i16>, <4 x i16> } %halves, 1
  %mixed = call <8 x i16> @llvm.vector.interleave2.v8i16(<4 x i16> %upper, <4 x i16> %odd)
  %steps = call <8 x i16> @llvm.stepvector.v8i16()
  %sum = add <8 x i16> %mixed, %steps
  store <8 x i16> %sum, ptr addrspace(1) %out, align 1
  %in20 = getelementptr i8, ptr addrspace(1) %in, i32 20
  %byte = load i8, ptr addrspace(1) %in20
  %base = zext i8 %byte to i32
  %end = or i32 %base, 6
  %active = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32 %base, i32 %end)
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store <8 x i1> %active, ptr addrspace(1) %out16, align 1
  %high = icmp slt <8 x i16> %v, zeroinitializer
  %first = call i32 @llvm.experimental.cttz.elts.i32.v8i1(<8 x i1> %high, i1 false)
  %out20 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store i32 %first, ptr addrspace(1) %out20, align 1
  ret void
}

declare <8 x i16> @llvm.vector.insert.v8i16.v2i16(<8 x i16>, <2 x i16>, i64)
declare <4 x i16> @llvm.vector.extract.v4i16.v8i16(<8 x i16>, i64)
declare { <4 x i16>, <4 x i16> } @llvm.vector.deinterleave2.v8i16(<8 x i16>)
declare <8 x i16> @llvm.vector.interleave2.v8i16(<4 x i16>, <4 x i16>)
declare <8 x i16> @llvm.stepvector.v8i16()
declare <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32, i32)
declare i32 @llvm.experimental.cttz.elts.i32.v8i1(<8 x i1>, i1)
