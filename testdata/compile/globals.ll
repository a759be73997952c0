; Linkage, initializers that hold addresses, and variables that nothing uses.
; RUN: spvreq compile %s -o out.spv
; RUN: [peer:spirv-val] peer spirv-val out.spv
; RUN: spvreq dis out.spv
target triple = "spirv64-unknown-unknown"

; CHECK: OpDecorate %table Constant
; CHECK: OpDecorate %table LinkageAttributes "table" Export
; CHECK: OpDecorate %outside LinkageAttributes "outside" Import
; CHECK: OpSpecConstantOp %_ptr_UniformConstant_ushort InBoundsPtrAccessChain %table
; CHECK: OpSpecConstantComposite
; CHECK: %scratch = OpVariable %_ptr_Workgroup_float Workgroup{{\n}}
; CHECK-NOT: %unused
; CHECK-NOT: llvm.
; CHECK-NOT: Float64
; CHECK-NOT: "scratch" Export
@links = addrspace(1) global { ptr addrspace(2), ptr addrspace(1) } { ptr addrspace(2) getelementptr inbounds ([2 x i16], ptr addrspace(2) @table, i32 0, i32 1), ptr addrspace(1) @outside }
@table = addrspace(2) constant [2 x i16] [i16 1, i16 -1]
@outside = external addrspace(1) global i8
@unused = private addrspace(2) constant double 1.0
@scratch = internal addrspace(3) global float undef
@llvm.global_ctors = appending global [0 x { i32, ptr, ptr }] zeroinitializer
@llvm.embedded.module = private addrspace(1) constant [0 x i8] zeroinitializer, section ".llvmbc"
@llvm.compiler.used = appending global [1 x ptr addrspace(1)] [ptr addrspace(1) @llvm.embedded.module], section "llvm.metadata"
