; The mangled name picks the instruction, and scalars are spread over a vector overload's lanes.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: SaturatedConversion
; CHECK: FPRoundingMode RTP
; CHECK: s_max
; CHECK: u_max
; CHECK: OpExtInst %v2float {{%\w+}} fclamp
; CHECK: OpSatConvertSToU %uchar
; CHECK: OpConvertFToU %v2uint
; CHECK: OpFOrdLessThan
; CHECK: vstorea_halfn_r {{.*}} RTZ
; CHECK: vloadn {{.*}} 3
target triple = "spirv64"

declare i32 @_Z3maxii(i32, i32)
declare i32 @_Z3maxjj(i32, i32)
declare <2 x float> @_Z5clampDv2_fff(<2 x float>, float, float)
declare i8 @_Z17convert_uchar_sati(i32)
declare <2 x i32> @_Z21convert_uint2_sat_rtpDv2_f(<2 x float>)
declare <2 x i32> @_Z6islessDv2_fS_(<2 x float>, <2 x float>)
declare void @_Z17vstorea_half2_rtzDv2_fmPU3AS1Dh(<2 x float>, i64, ptr addrspace(1))
declare <3 x i16> @_Z6vload3mPU3AS1Ks(i64, ptr addrspace(1))

define spir_kernel void @k(i32 %n, <2 x float> %v, float %x, ptr addrspace(1) %p) {
  call i32 @_Z3maxii(i32 %n, i32 1)
  call i32 @_Z3maxjj(i32 %n, i32 1)
  call <2 x float> @_Z5clampDv2_fff(<2 x float> %v, float 0.0, float %x)
  call i8 @_Z17convert_uchar_sati(i32 %n)
  call <2 x i32> @_Z21convert_uint2_sat_rtpDv2_f(<2 x float> %v)
  call <2 x i32> @_Z6islessDv2_fS_(<2 x float> %v, <2 x float> zeroinitializer)
  call void @_Z17vstorea_half2_rtzDv2_fmPU3AS1Dh(<2 x float> %v, i64 0, ptr addrspace(1) %p)
  call <3 x i16> @_Z6vload3mPU3AS1Ks(i64 1, ptr addrspace(1) %p)
  ret void
}
