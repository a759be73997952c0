// Package parallel spreads independent jobs over the cores. Callers store each
// job's result by its index, so output never depends on the number of cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns how many workers suit a task of the given size, where one
// grain is the least work that repays starting a goroutine.
func Workers(size, grain int) int {
	if size < 2*grain {
		// Asking the runtime takes a lock, which workers on many small files would contend for.
		return 1
	}
	return min(runtime.GOMAXPROCS(0), size/grain)
}

// For runs do for each job in [0, jobs), telling it which of the workers it is
// on so that it can reuse that worker's scratch space. A panic in a job is
// raised again in the caller, where it can be reported.
func For(jobs, workers int, do func(worker, job int)) {
	if workers = min(workers, jobs); workers <= 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	var next atomic.Int64
	var failure atomic.Pointer[any]
	work := func(worker int) {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(&cause)
			}
		}()
		for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
			do(worker, job)
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
