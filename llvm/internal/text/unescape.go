package text

// Unescape returns the bytes that the inside of a quoted string stands for.
func Unescape(s string) string { return unescape(s) }
