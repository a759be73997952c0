; Vectors of pointers are computed lane by lane, and a mask keeps a pointer in its object.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK-NOT: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %bytes = load <4 x i8>, ptr addrspace(1) %in
  %steps = trunc <4 x i8> %bytes to <4 x i3>
  %indices = zext <4 x i3> %steps to <4 x i32>
  %fields = getelementptr { i8, i24 }, ptr addrspace(1) %in, <4 x i32> %indices, <4 x i32> splat (i32 1)
  %in32 = getelementptr i8, ptr addrspace(1) %in, i32 32
  %first = insertelement <4 x ptr addrspace(1)> poison, ptr addrspace(1) %in32, i32 0
  %middles = shufflevector <4 x ptr addrspace(1)> %first, <4 x ptr addrspace(1)> poison, <4 x i32> zeroinitializer
  %early = icmp ult <4 x ptr addrspace(1)> %fields, %middles
  %chosen = select <4 x i1> %early, <4 x ptr addrspace(1)> %fields, <4 x ptr addrspace(1)> %middles
  %values = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> %chosen, i32 4, <4 x i1> <i1 true, i1 false, i1 true, i1 true>, <4 x i32> %indices)
  store <4 x i32> %values, ptr addrspace(1) %out, align 1
  %out77 = getelementptr i8, ptr addrspace(1) %out, i32 77
  %rounded = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %out77, i64 -16)
  store i8 1, ptr addrspace(1) %rounded
  ret void
}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)>, i32, <4 x i1>, <4 x i32>)
declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64)
