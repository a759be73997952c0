package main

import (
	"fmt"
	"os"
	"time"
)

// progressInterval is how long a run lasts before it shows progress, and how often that is redrawn.
const progressInterval = 250 * time.Millisecond

// progress is a count of finished files on the last line of a terminal.
type progress struct {
	total          int
	watched, shown bool
	next           time.Time
}

func newProgress(total int) *progress {
	return &progress{total: total, watched: total > 1 && isTerminal(os.Stderr), next: time.Now().Add(progressInterval)}
}

func (p *progress) show(done int) {
	if p.watched && time.Now().After(p.next) {
		p.next, p.shown = time.Now().Add(progressInterval), true
		fmt.Fprintf(os.Stderr, "\r%d of %d files", done, p.total)
	}
}

func (p *progress) clear() {
	if p.shown {
		p.shown = false
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
}
