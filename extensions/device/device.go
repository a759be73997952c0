// Package device reads descriptions of devices into plain data: the output of
// vulkaninfo --json and clinfo --json, and Vulkan Profiles files.
package device

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/internal/files"
	"github.com/spvreq/spvreq/spirv/diag"
)

// MaxBytes is the size of the largest device file.
const MaxBytes = 64 << 20

// An Answer says whether a device has something. The zero value is Unknown.
type Answer int8

// The answers, in rising order, so that max is "or" and min is "and".
const (
	No Answer = iota - 1
	Unknown
	Yes
)

func (a Answer) String() string { return [...]string{"no", "unknown", "yes"}[a-No] }

func answerOf(has bool) Answer {
	if has {
		return Yes
	}
	return No
}

// A Device is what one file says about one device, or about every device of a profile.
type Device struct {
	Name, File string
	// Env is the environment that the device conforms to.
	Env target.Env
	// Versions lists the SPIR-V versions that it loads.
	Versions []grammar.Version
	// AddressBits is the pointer width of an OpenCL device, or 0 if unknown.
	AddressBits uint32
	// Limits holds numbers by the API's name for them. An array's are name[0], name[1] and so on.
	Limits map[string]uint64

	// features holds what the file states, by target.Feature name.
	features map[string]bool
	// complete holds the prefixes of the names for which the file lists all that there are, but for those in partial.
	complete, partial []string
}

// Has reports whether the device has a feature, given by its target.Feature name.
func (d *Device) Has(name string) Answer {
	if has, stated := d.features[withoutVendor(name)]; stated {
		return answerOf(has)
	}
	if d.Env.Guarantees(target.NeedOf(name)) {
		return Yes
	}
	starts := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	if slices.ContainsFunc(d.complete, starts) && !slices.ContainsFunc(d.partial, starts) {
		return No
	}
	return Unknown
}

// Meets reports whether the device has any of the features of a need. An empty need is Unknown.
func (d *Device) Meets(need target.Need) Answer {
	if len(need) == 0 {
		return Unknown
	}
	best := No
	for _, feature := range need {
		has := d.Has(feature.Name)
		if len(feature.From) > 0 {
			has = min(has, d.Meets(target.NeedOf(feature.From...)))
		}
		best = max(best, has)
	}
	return best
}

// Capability reports whether the device accepts a module that declares c.
func (d *Device) Capability(c grammar.Capability) Answer {
	need := d.Env.API.CapabilityNeed(c)
	if need == nil && len(c.Info().Extensions) == 0 {
		return No
	}
	return d.Meets(need)
}

// Extension reports whether the device accepts a module that declares e.
func (d *Device) Extension(e grammar.Extension) Answer { return d.Meets(d.Env.API.ExtensionNeed(e)) }

// Load reads the devices that a file describes. A path that ends in #TEXT keeps
// only those whose name holds TEXT. A fault in the file is a diag.List.
func Load(path string) ([]*Device, error) {
	wanted := ""
	if _, err := os.Stat(path); err != nil {
		if at := strings.LastIndexByte(path, '#'); at >= 0 {
			path, wanted = path[:at], path[at+1:]
		}
	}
	data, err := files.Read(path, MaxBytes)
	if err != nil {
		return nil, fmt.Errorf("device file %s: %w", path, files.Cause(err))
	}
	devices, err := Parse(path, data)
	if err != nil {
		return nil, err
	}
	return choose(devices, wanted)
}

func choose(devices []*Device, wanted string) ([]*Device, error) {
	var chosen []*Device
	var names []string
	for _, d := range devices {
		if names = append(names, d.Name); strings.Contains(d.Name, wanted) {
			chosen = append(chosen, d)
		}
	}
	if chosen == nil {
		fault := diag.New(diag.DeviceFile, "no device's name holds %q", wanted).Note("the file has %s", strings.Join(names, "; "))
		return nil, diag.List{fault}.InFile(devices[0].File)
	}
	return chosen, nil
}

// Parse is Load for the content of a file.
func Parse(name string, data []byte) ([]*Device, error) {
	text := withoutBareHex(files.Text(data))
	var file struct {
		profilesFile
		clinfoFile
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, diag.List{jsonFault(&diag.Source{Name: name, Text: string(text)}, err)}
	}
	devices, err := file.profilesFile.devices()
	if err == nil && len(devices) == 0 {
		devices, err = file.clinfoFile.devices()
	}
	if err != nil || len(devices) == 0 {
		fault := diag.New(diag.DeviceFile, "%v", cmp.Or(err, errors.New("the file describes no device")))
		return nil, diag.List{fault.Suggest(whatToPass)}.InFile(name)
	}
	for _, d := range devices {
		d.File = name
	}
	return devices, nil
}

const whatToPass = "pass the output of vulkaninfo --json or clinfo --json, or a Vulkan Profiles file"

func jsonFault(source *diag.Source, err error) *diag.Diagnostic {
	fault, offset := diag.New(diag.DeviceFile, "not JSON: %v", err), int64(0)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.NewReplacer("profilesFile.", "", "clinfoFile.", "").Replace(cmp.Or(wrong.Field, "the document"))
		fault.Message, offset = fmt.Sprintf("%s cannot be a JSON %s", field, wrong.Value), wrong.Offset
	}
	if strings.TrimSpace(source.Text) == "" {
		fault.Message = "the file is empty"
		fault.Note("vulkaninfo --json writes a file named VP_VULKANINFO_*.json, not standard output")
	}
	return source.Locate(fault.Suggest(whatToPass), uint32(max(0, offset-1)))
}
