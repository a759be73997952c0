; LLVM 3.7, as DXC prints it.
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f:64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%list = type { %list*, void (%list)* }

@"\01?tile@@3PAMA" = external addrspace(3) global [8 x float], align 4
@flag = global i32 select (i1 icmp eq (%list* @head, %list* null), i32 1, i32 extractvalue ({ i32 } { i32 2 }, 0))
@head = global %list zeroinitializer
@other = alias %list* @head

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i1 false)  ; CreateHandle(resourceClass)
  %2 = load float, float addrspace(3)* getelementptr inbounds ([8 x float], [8 x float] addrspace(3)* @"\01?tile@@3PAMA", i32 0, i32 1), align 4
  call void @llvm.dbg.value(metadata float %2, i64 0, metadata !0, metadata !DIExpression(DW_OP_bit_piece, 0, 32))
  fence singlethread seq_cst
  br label %3

; <label>:3                                       ; preds = %0
  call void bitcast (void (%list*)* @take to void (i8*)*)(i8* null)
  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i1) #0
declare void @take(%list* byval nocapture)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

attributes #0 = { nounwind readonly }

!dx.entryPoints = !{!1}
!0 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "x", scope: null, type: !"_ZTS1S")
!1 = !{void ()* @main, !"main", null}
