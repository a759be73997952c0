; Typed pointers become opaque when what they point to has to change. Handles keep their types.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpTypeImage
; CHECK-NOT: OpTypeInt 24
target triple = "spir64-unknown-unknown"

%opencl.image2d_ro_t = type opaque
%node = type { %node addrspace(1)*, i24, i1 }

define spir_kernel void @walk(%node addrspace(1)* %first, %opencl.image2d_ro_t addrspace(1)* %image) {
  %link = getelementptr %node, %node addrspace(1)* %first, i32 0, i32 0
  %second = load %node addrspace(1)*, %node addrspace(1)* addrspace(1)* %link
  %field = getelementptr %node, %node addrspace(1)* %second, i32 0, i32 1
  %width = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)* %image)
  %narrow = trunc i32 %width to i24
  store i24 %narrow, i24 addrspace(1)* %field
  %bytes = bitcast %node addrspace(1)* %first to i8 addrspace(1)*
  call void @llvm.memset.p1i8.i64(i8 addrspace(1)* %bytes, i8 0, i64 16, i32 8, i1 false)
  ret void
}

declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(%opencl.image2d_ro_t addrspace(1)*)
declare void @llvm.memset.p1i8.i64(i8 addrspace(1)*, i8, i64, i32, i1)
