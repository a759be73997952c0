// Package parallel spreads independent jobs over the cores. Callers store each
// job's result by its index, so output never depends on the number of cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns how many workers suit a task of the given size, where one
// grain is the least work that repays waking a core and moving its data there.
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
//
// Each worker starts on a range of its own, so passes over the same functions find them in the same core's cache.
func For(jobs, workers int, do func(worker, job int)) {
	if workers = min(workers, jobs); workers <= 1 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	shares := make([]share, workers)
	for i := range shares {
		shares[i].next.Store(int64(jobs) * int64(i) / int64(workers))
		shares[i].end = int64(jobs) * int64(i+1) / int64(workers)
	}
	run(workers, func(worker int) {
		for i := range shares {
			shares[(worker+i)%workers].drain(worker, do)
		}
	})
}

// InOrder is For with the jobs started in order, so that few results wait for an earlier one.
func InOrder(jobs, workers int, do func(worker, job int)) {
	all := share{end: int64(jobs)}
	run(workers, func(worker int) { all.drain(worker, do) })
}

// A share is a range of jobs. It fills a cache line, so that workers do not contend for their neighbours'.
type share struct {
	next atomic.Int64
	end  int64
	_    [48]byte
}

func (s *share) drain(worker int, do func(worker, job int)) {
	for job := s.next.Add(1) - 1; job < s.end; job = s.next.Add(1) - 1 {
		do(worker, int(job))
	}
}

func run(workers int, work func(worker int)) {
	var failure atomic.Pointer[any]
	guarded := func(worker int) {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(new(cause))
			}
		}()
		work(worker)
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { guarded(worker) })
	}
	guarded(0)
	others.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
