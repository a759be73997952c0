; A vector constant that is spelled again is checked against its own type each time.
; RUN: exits 1 spvreq compile %s -o out.spv
target triple = "spirv64"

define <2 x i32> @first(<2 x i32> %x) {
  %sum = add <2 x i32> %x, <i32 1, i32 2>
  %again = mul <2 x i32> %sum, <i32 1, i32 2>
  ret <2 x i32> %again
}

define <2 x i64> @second(<2 x i64> %x) {
; ERROR: repeated-vectors.ll:13:10: error: member 0 of a constant has type i32, but must have type i64 [ir-invalid]
  %sum = add <2 x i64> %x, <i32 1, i32 2>
  ret <2 x i64> %sum
}
