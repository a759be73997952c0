; These have an instruction in an extension, and an expansion without it.
; RUN: spvreq compile %s -filetype=asm -o -
; CHECK: Version: 1.0
; CHECK: s_add_sat
; CHECK: OpShiftRightArithmetic
; CHECK: OpGroupUMax
; CHECK-NOT: OpExtension
; RUN: spvreq compile %s --spirv-ext=all -filetype=asm -o -
; CHECK: OpSUDotAccSat %uint %b %a %a PackedVectorFormat4x8Bit
; CHECK: OpBitFieldSExtract
; CHECK: OpGroupLogicalOrKHR %bool %uint_2 ExclusiveScan
; CHECK: OpConvertFToBF16INTEL
target triple = "spirv64"

declare i32 @_Z28dot_acc_sat_4x8packed_us_intjji(i32, i32, i32)
declare i32 @_Z23bitfield_extract_signedjjj(i32, i32, i32)
declare i32 @_Z36work_group_scan_exclusive_logical_ori(i32)
declare i16 @_Z32intel_convert_bfloat16_as_ushortf(float)

define spir_kernel void @k(i32 %a, i32 %b, float %x) {
  call i32 @_Z28dot_acc_sat_4x8packed_us_intjji(i32 %a, i32 %b, i32 %a)
  call i32 @_Z23bitfield_extract_signedjjj(i32 %a, i32 %b, i32 4)
  call i32 @_Z36work_group_scan_exclusive_logical_ori(i32 %a)
  call i16 @_Z32intel_convert_bfloat16_as_ushortf(float %x)
  ret void
}
