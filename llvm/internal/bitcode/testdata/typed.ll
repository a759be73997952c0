source_filename = "typed"

%list = type { %list*, i32 }

@head = global %list zeroinitializer
@raw = global i8* bitcast (i32* getelementptr inbounds (%list, %list* @head, i32 0, i32 1) to i8*)

define i32 @second(%list* nocapture %first) {
  %link = getelementptr %list, %list* %first, i32 0, i32 0
  %next = load %list*, %list** %link, align 8
  %slot = getelementptr %list, %list* %next, i32 0, i32 1
  %value = load i32, i32* %slot, align 4
  ret i32 %value
}
