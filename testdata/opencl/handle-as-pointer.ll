; RUN: exits 1 spvreq compile %s -o out.spv
; ERROR: handle-as-pointer.ll:9:{{\d+}}: error: this instruction treats a target("spirv.Image"{{.*}} as a pointer{{.*}} [ir-unsupported]
target triple = "spir64"

declare i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define spir_kernel void @k(ptr addrspace(1) %image) {
  %width = call i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %image)
  %byte = load i8, ptr addrspace(1) %image
  ret void
}
