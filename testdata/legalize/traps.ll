; A trap ends its work-item. Only a function that cannot tell its caller spins instead.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: LinkageAttributes "checked" Export
; CHECK: %checked = OpFunction %uint
; CHECK: OpStore {{%\w+}} %uint_1 Volatile
; CHECK: %direct_unwinds = OpFunction
; CHECK: %fail = OpLabel{{\s+OpStore %\w+}} %uint_1 Aligned 4{{\s+}}OpReturn
; CHECK-NOT: OpExtension
; CHECK-NOT: %panic = OpFunction
; RUN: spvreq opt --passes=lower-traps %s
; CHECK: define spir_kernel void @resumes(ptr addrspace(1) %out) {
; CHECK: store i32 1, ptr addrspace(1) %out
; CHECK-NOT: store i32 2
;
; RUN: spvreq compile %s --spirv-ext=+SPV_KHR_abort -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
; CHECK: OpExtension "SPV_KHR_abort"
; CHECK: OpAbortKHR %uint %uint_4294967295
; CHECK: %fail = OpLabel{{\s+}}OpAbortKHR %uint %uint_18
; CHECK-NOT: unwinds
target triple = "spirv64-unknown-unknown"

define internal spir_func void @panic() noreturn {
  call void @llvm.trap()
  unreachable
}

define spir_func noundef i32 @checked(i32 %i) {
  %fits = icmp ult i32 %i, 4
  br i1 %fits, label %good, label %bad
bad:
  tail call spir_func void @panic() noreturn
  unreachable
good:
  ret i32 %i
}

define spir_kernel void @direct(ptr addrspace(1) %out, i32 %i) {
  %fits = icmp ult i32 %i, 4
  br i1 %fits, label %pass, label %fail
fail:
  call void @llvm.ubsantrap(i8 18)
  unreachable
pass:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %i, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @resumes(ptr addrspace(1) %out) {
  call void @llvm.debugtrap()
  store i32 1, ptr addrspace(1) %out
  call void @llvm.trap()
  store i32 2, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @indirect(ptr addrspace(1) %out, i32 %n) {
  %valid = call spir_func i32 @checked(i32 %n)
  call spir_kernel void @direct(ptr addrspace(1) %out, i32 %valid)
  ret void
}
