; The math functions that C shares with OpenCL C are lowered under their plain names, and anything else is an import.
; RUN: spvreq compile %s --spirv-ext=+SPV_INTEL_function_pointers -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64"

; CHECK: LinkageAttributes "log" Import
; CHECK: LinkageAttributes "erff" Import
; CHECK: LinkageAttributes "tan" Import
; CHECK: LinkageAttributes "j0" Import
; CHECK: LinkageAttributes "cbrt" Import
; CHECK-NOT: "erf"
; CHECK-NOT: "frexp"
declare void @log(ptr)
declare float @erff(float)
declare double @tan(double) "no-builtins"
declare double @j0(double)
declare double @cbrt(double)
declare double @erf(double)
declare double @frexp(double, ptr addrspace(1))

define spir_kernel void @k(double %d, float %f, ptr addrspace(1) %exponent, ptr addrspace(1) %table) {
; CHECK: OpExtInst %double {{%\w+}} erf %d
  call double @erf(double %d)
; CHECK: OpExtInst %double {{%\w+}} frexp %d %exponent
  call double @frexp(double %d, ptr addrspace(1) %exponent)
; CHECK: OpExtInst %double {{%\w+}} cbrt %d
  call double @cbrt(double %d)
  store ptr @cbrt, ptr addrspace(1) %table
  call void @log(ptr null)
  call float @erff(float %f)
  call double @tan(double %d)
  call double @j0(double %d)
  ret void
}
