; Classes, extremes and conversions of half.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %bits = load <4 x i16>, ptr addrspace(1) %in
  %any = bitcast <4 x i16> %bits to <4 x half>
  %finite = call <4 x i1> @llvm.is.fpclass.v4f16(<4 x half> %any, i32 504)
  %x = select <4 x i1> %finite, <4 x half> %any, <4 x half> splat (half 0xHFC00)
  %least = call half @llvm.vector.reduce.fminimum.v4f16(<4 x half> %x)
  store half %least, ptr addrspace(1) %out, align 1
  %saturated = call <4 x i32> @llvm.fptosi.sat.v4i32.v4f16(<4 x half> %x)
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store <4 x i32> %saturated, ptr addrspace(1) %out16, align 1
  %one = extractelement <4 x half> %x, i32 1
  %wide = call i96 @llvm.fptosi.sat.i96.f16(half %one)
  %out32 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store i96 %wide, ptr addrspace(1) %out32, align 1
  %back = sitofp i96 %wide to half
  %out48 = getelementptr i8, ptr addrspace(1) %out, i32 48
  store half %back, ptr addrspace(1) %out48, align 1
  %parts = call { half, i32 } @llvm.frexp.f16.i32(half 0xH8013)
  %fraction = extractvalue { half, i32 } %parts, 0
  %exponent = extractvalue { half, i32 } %parts, 1
  %out50 = getelementptr i8, ptr addrspace(1) %out, i32 50
  store half %fraction, ptr addrspace(1) %out50, align 1
  %out52 = getelementptr i8, ptr addrspace(1) %out, i32 52
  store i32 %exponent, ptr addrspace(1) %out52, align 1
  ret void
}

declare <4 x i1> @llvm.is.fpclass.v4f16(<4 x half>, i32)
declare half @llvm.vector.reduce.fminimum.v4f16(<4 x half>)
declare <4 x i32> @llvm.fptosi.sat.v4i32.v4f16(<4 x half>)
declare i96 @llvm.fptosi.sat.i96.f16(half)
declare { half, i32 } @llvm.frexp.f16.i32(half)
