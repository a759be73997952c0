; What SPIR-V cannot say is refused where it stands.
; RUN: exits 1 spvreq compile %s -o out.spv
target triple = "spirv64-unknown-unknown"

@self = addrspace(1) global ptr addrspace(1) @self
@shared = global i32 0

define spir_func void @f(ptr addrspace(1) %out) {
  call void (i32, ...) @log(i32 1, i32 2)
  store ptr @shared, ptr addrspace(1) %out
  ret void
}

declare void @log(i32, ...)

define spir_kernel void @k(ptr byval(i32) %private) {
  ret void
}
; ERROR: inexpressible.ll:5:{{.*}}depends on its own address{{.*}}[ir-unsupported]
; ERROR: inexpressible.ll:9:{{.*}}variable number of arguments [ir-unsupported]
; ERROR: inexpressible.ll:10:{{.*}}address space 0{{.*}}[ir-unsupported]
