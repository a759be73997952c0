package parallel_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/spvreq/spvreq/internal/parallel"
)

var schedules = map[string]func(jobs, workers int, do func(worker, job int)){"For": parallel.For, "InOrder": parallel.InOrder}

func TestEachJobRunsOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		jobs, workers := rapid.IntRange(0, 100).Draw(t, "jobs"), rapid.IntRange(1, 9).Draw(t, "workers")
		for name, schedule := range schedules {
			byWorker := make([][]int, workers)
			schedule(jobs, workers, func(worker, job int) { byWorker[worker] = append(byWorker[worker], job) })
			done := slices.Sorted(slices.Values(slices.Concat(byWorker...)))
			if len(done) != jobs || len(slices.Compact(done)) != jobs || jobs > 0 && done[jobs-1] != jobs-1 {
				t.Fatalf("%s ran %v", name, byWorker)
			}
		}
	})
}

func TestAPanicReachesTheCaller(t *testing.T) {
	for name, schedule := range schedules {
		func() {
			defer func() {
				if cause := recover(); cause != "broken" {
					t.Errorf("%s: recovered %v", name, cause)
				}
			}()
			schedule(8, 4, func(_, job int) {
				if job == 7 {
					panic("broken")
				}
			})
		}()
	}
}
