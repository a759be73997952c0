package files

import "syscall"

// preferHugePages spares a large buffer most of its page faults. It is only advice, so a refusal does not matter.
func preferHugePages(buffer []byte) {
	const worthwhile = 4 << 20
	if len(buffer) >= worthwhile {
		_ = syscall.Madvise(buffer, syscall.MADV_HUGEPAGE)
	}
}
