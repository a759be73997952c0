; Fixed-point and carry-less arithmetic.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load i32, ptr addrspace(1) %in
  %in4 = getelementptr i8, ptr addrspace(1) %in, i32 4
  %y0 = load i32, ptr addrspace(1) %in4
  %y1 = ashr i32 %y0, 9
  %y = or i32 %y1, 2
  %r0 = call i32 @llvm.smul.fix.i32(i32 %x, i32 %y, i32 16)
  store i32 %r0, ptr addrspace(1) %out, align 1
  %r1 = call i32 @llvm.umul.fix.i32(i32 %x, i32 %y, i32 16)
  %out4 = getelementptr i8, ptr addrspace(1) %out, i32 4
  store i32 %r1, ptr addrspace(1) %out4, align 1
  %r2 = call i32 @llvm.smul.fix.sat.i32(i32 %x, i32 %y, i32 22)
  %out8 = getelementptr i8, ptr addrspace(1) %out, i32 8
  store i32 %r2, ptr addrspace(1) %out8, align 1
  %r3 = call i32 @llvm.umul.fix.sat.i32(i32 %x, i32 %y, i32 22)
  %out12 = getelementptr i8, ptr addrspace(1) %out, i32 12
  store i32 %r3, ptr addrspace(1) %out12, align 1
  %r4 = call i32 @llvm.sdiv.fix.sat.i32(i32 %x, i32 %y, i32 20)
  %out16 = getelementptr i8, ptr addrspace(1) %out, i32 16
  store i32 %r4, ptr addrspace(1) %out16, align 1
  %r5 = call i32 @llvm.udiv.fix.sat.i32(i32 %x, i32 %y, i32 20)
  %out20 = getelementptr i8, ptr addrspace(1) %out, i32 20
  store i32 %r5, ptr addrspace(1) %out20, align 1
  %r6 = call i32 @llvm.sdiv.fix.i32(i32 %x, i32 %y, i32 1)
  %out24 = getelementptr i8, ptr addrspace(1) %out, i32 24
  store i32 %r6, ptr addrspace(1) %out24, align 1
  %r7 = call i32 @llvm.udiv.fix.i32(i32 %x, i32 %y, i32 1)
  %out28 = getelementptr i8, ptr addrspace(1) %out, i32 28
  store i32 %r7, ptr addrspace(1) %out28, align 1
  %c = call i32 @llvm.clmul.i32(i32 %x, i32 %y)
  %out32 = getelementptr i8, ptr addrspace(1) %out, i32 32
  store i32 %c, ptr addrspace(1) %out32, align 1
  ret void
}

declare i32 @llvm.smul.fix.i32(i32, i32, i32)
declare i32 @llvm.umul.fix.i32(i32, i32, i32)
declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)
declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)
declare i32 @llvm.sdiv.fix.sat.i32(i32, i32, i32)
declare i32 @llvm.udiv.fix.sat.i32(i32, i32, i32)
declare i32 @llvm.sdiv.fix.i32(i32, i32, i32)
declare i32 @llvm.udiv.fix.i32(i32, i32, i32)
declare i32 @llvm.clmul.i32(i32, i32)
