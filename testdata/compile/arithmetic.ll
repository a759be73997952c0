; Each operation becomes the instruction with the same signedness and NaN behaviour.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: Version: 1.0
; CHECK: ExecutionMode %k ContractionOff
; CHECK: OpDecorate %quotient FPFastMathMode NotNaN|AllowRecip
; CHECK-NOT: NoSignedWrap
define spir_kernel void @k(i32 %a, i32 %b, float %x, <2 x float> %v, i8 %byte, ptr addrspace(1) %out) {
  %c = icmp ne i8 %byte, 0
; CHECK: %sum = OpIAdd %uint %a %b
  %sum = add nsw i32 %a, %b
; CHECK: %rest = OpSRem %uint %sum %uint_4294967293
  %rest = srem i32 %sum, -3
; CHECK: %wide = OpSConvert %ulong %rest
  %wide = sext i32 %rest to i64
; CHECK: %product = OpFMul %float %x %x
  %product = fmul float %x, %x
  %quotient = fdiv nnan arcp float %product, %x
; CHECK: %exact = OpExtInst %float {{%\w+}} fmod %quotient %x
  %exact = frem float %quotient, %x
; CHECK: %less = OpFUnordLessThan %bool %exact %x
  %less = fcmp ult float %exact, %x
; CHECK: %differ = OpLogicalNotEqual %bool %less %c
  %differ = xor i1 %less, %c
; CHECK: OpCompositeConstruct %v2bool %differ %differ
  %chosen = select i1 %differ, <2 x float> %v, <2 x float> zeroinitializer
; CHECK: %swapped = OpVectorShuffle %v2float %chosen %v 3 4294967295
  %swapped = shufflevector <2 x float> %chosen, <2 x float> %v, <2 x i32> <i32 3, i32 poison>
; CHECK: %lane = OpVectorExtractDynamic %float %swapped %wide
  %lane = extractelement <2 x float> %swapped, i64 %wide
; CHECK: OpStore %out %lane Volatile|Aligned 4
  store volatile float %lane, ptr addrspace(1) %out, align 4
  ret void
}
