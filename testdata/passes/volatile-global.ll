; A genx_volatile global is reached only by volatile accesses.
; RUN: exits 1 spvreq validate %s
; ERROR: volatile-global.ll:8:12: error: volatile global @state is used by a load that is not volatile [volatile-global-use]
@state = internal global i32 0 #0

define void @f() {
  store volatile i32 1, ptr @state
  %plain = load i32, ptr @state
  ret void
}

attributes #0 = { "genx_volatile" }
