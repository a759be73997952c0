package device

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
)

// clinfoFile is what clinfo --json writes: for each platform, its devices' answers by query name.
type clinfoFile struct {
	Devices []struct {
		Online []members `json:"online"`
	} `json:"devices"`
}

// withoutBareHex mends the one way in which clinfo's output is not JSON: some releases write vendor ids as 0x10de.
func withoutBareHex(text []byte) []byte {
	if !bytes.Contains(text, []byte("0x")) {
		return text
	}
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\b0x[0-9a-fA-F]+`).ReplaceAllFunc(text, func(token []byte) []byte {
		if n, err := strconv.ParseUint(string(token), 0, 64); err == nil {
			return strconv.AppendUint(nil, n, 10)
		}
		return token
	})
}

// Before OpenCL 3.0 a device lists no feature macros. Each follows from a query, or else from the release.
var featureSources = [...]struct {
	feature, query string
	since          target.Release
}{
	{"__opencl_c_images", "CL_DEVICE_IMAGE_SUPPORT", 0},
	{"__opencl_c_read_write_images", "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", 0},
	{"__opencl_c_fp64", "CL_DEVICE_DOUBLE_FP_CONFIG", 0},
	{"__opencl_c_subgroups", "CL_DEVICE_MAX_NUM_SUB_GROUPS", 21},
	{"__opencl_c_pipes", "CL_DEVICE_PIPE_SUPPORT", 20},
	{"__opencl_c_device_enqueue", "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 20},
	{"__opencl_c_generic_address_space", "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", 20},
	{"__opencl_c_work_group_collective_functions", "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", 20},
	{"__opencl_c_program_scope_global_variables", "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", 20},
}

func (f *clinfoFile) devices() ([]*Device, error) {
	var devices []*Device
	for _, platform := range f.Devices {
		for _, queries := range platform.Online {
			d, err := openCLDevice(queries)
			if err != nil {
				return nil, err
			}
			devices = append(devices, d)
		}
	}
	return devices, nil
}

func (m members) text(name string) string {
	text, _ := as[string](m[name])
	return strings.TrimSpace(text)
}

// isSet reports whether a query's answer is true, a number other than 0, or a bit field with a bit set.
func (m members) isSet(name string) (set, stated bool) {
	raw := m[name]
	if field, ok := as[members](raw); ok {
		raw = field["raw"]
	}
	if n, ok := as[uint64](raw); ok {
		return n != 0, true
	}
	return as[bool](raw)
}

func openCLDevice(queries members) (*Device, error) {
	d := &Device{Name: cmp.Or(queries.text("CL_DEVICE_NAME"), "unnamed device"), Limits: map[string]uint64{}, features: map[string]bool{}}
	release, ok := parseRelease(strings.TrimPrefix(queries.text("CL_DEVICE_VERSION"), "OpenCL "))
	if !ok {
		return nil, fmt.Errorf("the device %q has no CL_DEVICE_VERSION such as \"OpenCL 3.0\"", d.Name)
	}
	d.Env = target.ForDevice(target.OpenCL, release, queries.text("CL_DEVICE_PROFILE") == "EMBEDDED_PROFILE")
	d.AddressBits, _ = as[uint32](queries["CL_DEVICE_ADDRESS_BITS"])
	for name := range strings.FieldsSeq(queries.text("CL_DEVICE_IL_VERSION") + " " + queries.text("CL_DEVICE_IL_VERSION_KHR")) {
		if version, ok := grammar.ParseVersion(strings.TrimPrefix(name, "SPIR-V_")); ok {
			d.Versions = append(d.Versions, version)
			d.Env.MaxVersion = max(d.Env.MaxVersion, version)
		}
	}
	for name, raw := range queries {
		d.addLimit(name, raw)
	}
	d.addOpenCLFeatures(queries)
	return d, nil
}

func (d *Device) addOpenCLFeatures(queries members) {
	d.complete = []string{"CL_VERSION_"}
	d.features[target.PipeStorageFeature] = d.Env.Release == 22
	if extensions, ok := as[string](queries["CL_DEVICE_EXTENSIONS"]); ok {
		d.complete = append(d.complete, "cl_", "cles_")
		for name := range strings.FieldsSeq(extensions) {
			d.features[name] = true
		}
	}
	for _, source := range featureSources {
		if has, stated := queries.isSet(source.query); stated {
			d.features[source.feature] = has
		} else if source.since != 0 && d.Env.Release < 30 {
			d.features[source.feature] = d.Env.Release >= source.since
		}
	}
	if macros, ok := as[members](queries["CL_DEVICE_OPENCL_C_FEATURES"]); ok && len(macros) > 0 {
		d.complete = append(d.complete, "__opencl_c_")
		for name := range macros {
			d.features[name] = true
		}
	}
	if d.Has("cl_ext_float_atomics") == Yes {
		// Drivers that have these do not all list their macros.
		d.partial = []string{"__opencl_c_ext_"}
	}
	if d.Has("cl_khr_subgroups") == Yes {
		d.features["__opencl_c_subgroups"] = true
	}
}
