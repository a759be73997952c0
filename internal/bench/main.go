// Command bench times every spvreq command beside its fastest peer, on inputs
// that it generates, and prints the ratios of time and peak memory as a Markdown table.
//
//	go run ./internal/bench [TEXT]
//
// With TEXT, only the jobs whose names hold it run. scripts/install-tools installs the peers.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spvreq/spvreq/internal/peer"
)

// A job is a spvreq command line, and the peers' command lines for the same work.
type job struct {
	name, ours string
	peers      []string
}

// Without the flag, the translator aborts on the debug information of optimized code.
const translator = "llvm-spirv-19 --spirv-allow-extra-diexpressions "

func jobs() (list []job) {
	for _, size := range []string{"small", "medium", "large", "debug", "straight"} {
		peers := []string{translator + size + ".bc -o out"}
		if size == "small" || size == "medium" {
			// llc is far behind the translator on the others.
			peers = append(peers, "llc-22 -O0 -mtriple=spirv64-unknown-unknown -filetype=obj "+size+".ll -o out")
		}
		list = append(list,
			job{"compile " + size + " text", "compile " + size + ".ll -o out", peers},
			job{"compile " + size + " bitcode", "compile " + size + ".bc -o out", peers})
	}
	const vulkan = "--target-env vulkan1.3 "
	validate := func(arguments string) []string { return []string{"spirv-val " + arguments} }
	return append(list,
		job{"opt large", "opt large.ll -o out", []string{"opt-22 -S large.ll -o out"}},
		job{"validate small kernel", "validate small.spv", validate("small.spv")},
		job{"validate medium kernel", "validate medium.spv", validate("medium.spv")},
		job{"validate large kernel", "validate large.spv", validate("large.spv")},
		job{"validate large shader", "validate " + vulkan + "shader.spv", validate(vulkan + "shader.spv")},
		job{"validate folder", "validate " + vulkan + "folder", validate(vulkan + "folder")},
		job{"validate --device folder", "validate --device profile.json folder", validate(vulkan + "folder")},
		job{"analyze large kernel", "analyze large.spv", validate("large.spv")},
		job{"analyze folder", "analyze " + vulkan + "folder", validate(vulkan + "folder")},
		job{"dis large shader", "dis shader.spv -o out", []string{"spirv-dis shader.spv -o out"}},
		job{"dis large kernel", "dis large.spv -o out", []string{"spirv-dis large.spv -o out"}},
		job{"as large shader", "as shader.spvasm -o out", []string{"spirv-as shader.spvasm -o out"}},
		job{"fix large shader", "fix " + vulkan + "shader.spv -o out",
			[]string{"spirv-opt --target-env=vulkan1.3 --skip-validation --trim-capabilities shader.spv -o out"}},
	)
}

func main() {
	log.SetFlags(0)
	folder, err := os.MkdirTemp("", "spvreq-bench")
	if err == nil {
		err = cmp.Or(workspace(folder).benchmark(strings.Join(os.Args[1:], " ")), os.RemoveAll(folder))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A workspace is the folder that holds the binary and the inputs.
type workspace string

func (w workspace) benchmark(only string) error {
	if output, err := exec.Command("go", "build", "-o", w.path("spvreq"), "github.com/spvreq/spvreq/cmd/spvreq").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	if err := w.makeInputs(); err != nil {
		return err
	}
	fmt.Println("| job | input | spvreq | peer | its time | times as fast | spvreq's memory | the peer's |\n|---|--:|--:|---|--:|--:|--:|--:|")
	for _, j := range jobs() {
		if strings.Contains(j.name, only) {
			if err := w.compare(j); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w workspace) path(name string) string { return filepath.Join(string(w), name) }

// words returns a command line with its program's full path.
func (w workspace) words(line string) (words []string, err error) {
	if words = strings.Fields(line); words[0] == "spvreq" {
		words[0] = w.path(words[0])
	} else {
		words[0], err = peer.Find(words[0])
	}
	return words, err
}

// time returns how long the whole process takes. Its output goes nowhere.
func (w workspace) time(line string, prefix ...string) (time.Duration, error) {
	words, err := w.words(line)
	if err != nil {
		return 0, err
	}
	words = append(prefix, words...)
	command := exec.Command(words[0], words[1:]...)
	command.Dir = string(w)
	start := time.Now()
	if err := command.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w", line, err)
	}
	return time.Since(start), nil
}

// peakMiB asks GNU time, since a child's own account includes the memory of the process that started it.
func (w workspace) peakMiB(line string) (float64, error) {
	if _, err := w.time(line, "/usr/bin/time", "-f", "%M", "-o", "peak"); err != nil {
		return 0, err
	}
	text, err := os.ReadFile(w.path("peak"))
	kibibytes, parseErr := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return kibibytes / 1024, cmp.Or(err, parseErr)
}

// Each job alternates with its peer for about this long, within these counts.
const (
	timePerJob       = 3 * time.Second
	minRuns, maxRuns = 3, 101
)

func (w workspace) compare(j job) error {
	rival, best := "", time.Duration(0)
	for _, line := range j.peers {
		took, err := w.time(line)
		if err != nil {
			return err
		}
		if rival == "" || took < best {
			rival, best = line, took
		}
	}
	var ours, theirs []time.Duration
	for range min(max(timePerJob/best, minRuns), maxRuns) {
		mine, myErr := w.time("spvreq " + j.ours)
		other, otherErr := w.time(rival)
		if err := cmp.Or(myErr, otherErr); err != nil {
			return err
		}
		ours, theirs = append(ours, mine), append(theirs, other)
	}
	myPeak, myErr := w.peakMiB("spvreq " + j.ours)
	otherPeak, otherErr := w.peakMiB(rival)
	fmt.Printf("| %s | %s | %.1f ms | %s | %.1f ms | %.1f | %.0f MiB | %.0f MiB |\n", j.name, w.inputSize(j.ours),
		medianMS(ours), strings.Fields(rival)[0], medianMS(theirs), medianMS(theirs)/medianMS(ours), myPeak, otherPeak)
	return cmp.Or(myErr, otherErr)
}

func medianMS(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

func (w workspace) inputSize(line string) string {
	words := strings.Fields(strings.TrimSuffix(line, " -o out"))
	switch info, err := os.Stat(w.path(words[len(words)-1])); {
	case err != nil || info.IsDir():
		return fmt.Sprint(folderModules, " files")
	case info.Size() < 1e6:
		return fmt.Sprintf("%.0f kB", float64(info.Size())/1e3)
	default:
		return fmt.Sprintf("%.1f MB", float64(info.Size())/1e6)
	}
}
