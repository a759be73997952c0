; The grammar says which arguments of a __spirv_* call are ids, literals and enumerants.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpDecorate %byte SaturatedConversion
; CHECK: OpDecorate %byte FPRoundingMode RTZ
; CHECK: OpDecorate {{%\w+}} SpecId 7
; CHECK: OpSpecConstant %uint 42
define spir_kernel void @k(float %x, <2 x float> %v, ptr addrspace(1) %p) {
  %carry = alloca { i32, i32 }
  %byte = call i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtzf(float %x)
  %tuned = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 42)
; CHECK: %total = OpGroupIAdd %uint %uint_2 InclusiveScan {{%\w+}}
  %total = call i32 @__spirv_GroupIAdd(i32 2, i32 1, i32 %tuned)
; CHECK: OpIAddCarry
; CHECK: OpStore %carry
  call void @_Z17__spirv_IAddCarryjj(ptr sret({ i32, i32 }) %carry, i32 %total, i32 1)
; CHECK: OpIsNan %v2bool %v
; CHECK: %mask = OpSelect %v2uchar
  %mask = call <2 x i8> @_Z13__spirv_IsNanDv2_f(<2 x float> %v)
; CHECK: %halves = OpExtInst %v2float {{%\w+}} vload_halfn %ulong_0 %p 2
  %halves = call <2 x float> @__spirv_ocl_vload_halfn__Rfloat2(i64 0, ptr addrspace(1) %p)
  ret void
}

declare i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtzf(float)
declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare i32 @__spirv_GroupIAdd(i32, i32, i32)
declare void @_Z17__spirv_IAddCarryjj(ptr sret({ i32, i32 }), i32, i32)
declare <2 x i8> @_Z13__spirv_IsNanDv2_f(<2 x float>)
declare <2 x float> @__spirv_ocl_vload_halfn__Rfloat2(i64, ptr addrspace(1))
