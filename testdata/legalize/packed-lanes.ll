; Masked lanes are read from, and written to, consecutive places.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %buffer = alloca <8 x i16>
  %in16 = getelementptr i8, ptr addrspace(1) %in, i32 16
  %data = load <8 x i16>, ptr addrspace(1) %in16
  store <8 x i16> %data, ptr %buffer
  %bits = load i8, ptr addrspace(1) %in
  %mask = bitcast i8 %bits to <8 x i1>
  %v = call <8 x i16> @llvm.masked.expandload.v8i16(ptr %buffer, <8 x i1> %mask, <8 x i16> splat (i16 9))
  store <8 x i16> %v, ptr addrspace(1) %out, align 1
  %other = xor <8 x i1> %mask, splat (i1 true)
  call void @llvm.masked.compressstore.v8i16(<8 x i16> %v, ptr %buffer, <8 x i1> %other)
  %after = load <8 x i16>, ptr %buffer
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store <8 x i16> %after, ptr addrspace(1) %out16, align 1
  ret void
}

declare <8 x i16> @llvm.masked.expandload.v8i16(ptr, <8 x i1>, <8 x i16>)
declare void @llvm.masked.compressstore.v8i16(<8 x i16>, ptr, <8 x i1>)
