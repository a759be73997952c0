; Six lanes and thirty-two are cut into pieces that SPIR-V has.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpExtInst %v4float
; CHECK: OpExtInst %v2float
; CHECK: OpExtInst %v16uchar
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %six = load <6 x float>, ptr addrspace(1) %in, align 16
  %positive = call <6 x float> @llvm.fabs.v6f32(<6 x float> %six)
  store <6 x float> %positive, ptr addrspace(1) %out, align 1
  %in32 = getelementptr i8, ptr addrspace(1) %in, i32 32
  %bytes = load <32 x i8>, ptr addrspace(1) %in32, align 16
  %most = call <32 x i8> @llvm.umax.v32i8(<32 x i8> %bytes, <32 x i8> splat (i8 99))
  %words = bitcast <32 x i8> %most to <8 x i32>
  %out32 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store <8 x i32> %words, ptr addrspace(1) %out32, align 1
  %high = icmp slt <32 x i8> %bytes, zeroinitializer
  %out64 = getelementptr i8, ptr addrspace(1) %out, i32 64
  store <32 x i1> %high, ptr addrspace(1) %out64, align 1
  ret void
}

declare <6 x float> @llvm.fabs.v6f32(<6 x float>)
declare <32 x i8> @llvm.umax.v32i8(<32 x i8>, <32 x i8>)
