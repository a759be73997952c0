; The functions of C's <math.h> are lowered under their own prototypes, and anything else of such a name is an import.
; RUN: spvreq compile %s --spirv-ext=+SPV_INTEL_function_pointers -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64"

; CHECK: LinkageAttributes "log" Import
; CHECK: LinkageAttributes "cosf" Import
; CHECK: LinkageAttributes "tan" Import
; CHECK: LinkageAttributes "j0" Import
; CHECK: LinkageAttributes "cbrt" Import
; CHECK-NOT: "erf
; CHECK-NOT: "modf
declare void @log(ptr)
declare double @cosf(double)
declare double @tan(double) "no-builtins"
declare double @j0(double)
declare double @cbrt(double)
declare double @erf(double)
declare float @erff(float)
declare float @modff(float, ptr addrspace(1))
declare double @frexp(double, ptr addrspace(1))
declare float @scalbnf(float, i32)
declare float @nearbyintf(float)
declare i64 @lround(double)
declare void @sincosf(float, ptr addrspace(1), ptr addrspace(1))

define spir_kernel void @k(double %d, float %f, ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %exponent, ptr addrspace(1) %table) {
; CHECK: OpExtInst %double {{%\w+}} erf %d
  call double @erf(double %d)
; CHECK: OpExtInst %float {{%\w+}} erf %f
  call float @erff(float %f)
; CHECK: OpExtInst %float {{%\w+}} modf %f %p
  call float @modff(float %f, ptr addrspace(1) %p)
; CHECK: OpExtInst %double {{%\w+}} frexp %d %exponent
  call double @frexp(double %d, ptr addrspace(1) %exponent)
; CHECK: OpExtInst %float {{%\w+}} ldexp %f %uint_3
  call float @scalbnf(float %f, i32 3)
; CHECK: OpExtInst %float {{%\w+}} rint %f
  call float @nearbyintf(float %f)
; CHECK: round %d{{\s+%\w+}} = OpConvertFToS %ulong
  call i64 @lround(double %d)
; CHECK: sincos %f %q{{\s+}}OpStore %p
  call void @sincosf(float %f, ptr addrspace(1) %p, ptr addrspace(1) %q)
; CHECK: OpExtInst %double {{%\w+}} cbrt %d
  call double @cbrt(double %d)
  store ptr @cbrt, ptr addrspace(1) %table
  call void @log(ptr null)
  call double @cosf(double %d)
  call double @tan(double %d)
  call double @j0(double %d)
  ret void
}
