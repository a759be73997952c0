package main

import (
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
)

var (
	// writing is held while a temporary output file exists.
	writing     sync.Mutex
	interrupted atomic.Bool
)

// watchInterrupts makes an interrupt wait until a temporary file is gone. A second one does not wait.
var watchInterrupts = sync.OnceFunc(func() {
	signals := make(chan os.Signal, 1)
	for _, watched := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		if !signal.Ignored(watched) {
			signal.Notify(signals, watched)
		}
	}
	go func() {
		<-signals
		signal.Stop(signals)
		interrupted.Store(true)
		writing.Lock()
		os.Exit(int(exitInterrupted))
	}()
})

func uninterrupted() error {
	if interrupted.Load() {
		return exitInterrupted
	}
	return nil
}
