; Two kernels. Only the second one computes in double precision.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @scale(ptr addrspace(1) %data, float %factor) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr inbounds float, ptr addrspace(1) %data, i64 %id
  %old = load float, ptr addrspace(1) %slot, align 4
  %new = fmul float %old, %factor
  store float %new, ptr addrspace(1) %slot, align 4
  ret void
}

define spir_kernel void @average(ptr addrspace(1) %data) {
  %old = load float, ptr addrspace(1) %data, align 4
  %new = call spir_func float @third(float %old)
  store float %new, ptr addrspace(1) %data, align 4
  ret void
}

define internal spir_func float @third(float %x) {
  %wide = fpext float %x to double
  %part = fdiv double %wide, 3.0
  %narrow = fptrunc double %part to float
  ret float %narrow
}

declare spir_func i64 @_Z13get_global_idj(i32)
