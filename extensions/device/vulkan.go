package device

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
)

// profilesFile is the Vulkan Profiles format, which vulkaninfo also writes.
type profilesFile struct {
	Capabilities map[string]capabilityBlock `json:"capabilities"`
	Profiles     map[string]profile         `json:"profiles"`
}

type capabilityBlock struct {
	Extensions map[string]json.RawMessage `json:"extensions"`
	Features   map[string]map[string]bool `json:"features"`
	Properties map[string]members         `json:"properties"`
}

// members are the fields of a struct or of a query's result, whose types vary.
type members map[string]json.RawMessage

// as decodes raw as a T, if it is one.
func as[T any](raw json.RawMessage) (T, bool) {
	var value T
	err := json.Unmarshal(raw, &value)
	return value, err == nil && string(raw) != "null"
}

type profile struct {
	APIVersion string `json:"api-version"`
	// Profiles names those that this one includes.
	Profiles []string `json:"profiles"`
	// Capabilities holds names of blocks, and lists of them of which a device needs only one.
	Capabilities []json.RawMessage `json:"capabilities"`
}

func (f *profilesFile) devices() ([]*Device, error) {
	var devices []*Device
	for _, name := range slices.Sorted(maps.Keys(f.Profiles)) {
		release, ok := parseRelease(f.Profiles[name].APIVersion)
		if !ok {
			return nil, fmt.Errorf("the profile %s has no api-version such as \"1.3.204\"", name)
		}
		d := &Device{Name: name, Env: target.ForDevice(target.Vulkan, release, false), Limits: map[string]uint64{}, features: map[string]bool{}}
		if err := f.include(d, name); err != nil {
			return nil, err
		}
		if d.Env.Release == 11 && d.Has("VK_KHR_spirv_1_4") == Yes {
			d.Env, _ = target.Named("vulkan1.1spv1.4")
		}
		for v := grammar.Version1_0; v <= d.Env.MaxVersion; v = v.Next() {
			d.Versions = append(d.Versions, v)
		}
		devices = append(devices, d)
	}
	return devices, nil
}

// include adds a profile and those that it includes. One that is in another file adds nothing, so its features stay unknown.
func (f *profilesFile) include(d *Device, first string) error {
	seen := map[string]bool{first: true}
	for work := []string{first}; len(work) > 0; work = work[1:] {
		for _, raw := range f.Profiles[work[0]].Capabilities {
			name, required := as[string](raw)
			block, defined := f.Capabilities[name]
			if required && !defined {
				return fmt.Errorf("the profile %s uses the capabilities %q, which the file does not define", work[0], name)
			}
			d.addBlock(block)
		}
		for _, included := range f.Profiles[work[0]].Profiles {
			if !seen[included] {
				seen[included], work = true, append(work, included)
			}
		}
	}
	return nil
}

func (d *Device) addBlock(block capabilityBlock) {
	for name := range block.Extensions {
		d.features[name] = true
	}
	for _, features := range block.Features {
		for name, has := range features {
			d.features[name] = d.features[name] || has
		}
	}
	// Only a real device has a name, and only its lists are all that there is.
	name, isReal := as[string](block.Properties["VkPhysicalDeviceProperties"]["deviceName"])
	if isReal {
		d.Name, d.complete = name, append(d.complete, "VK_")
	}
	for structName, properties := range block.Properties {
		for member, raw := range properties {
			// Vulkan 1.1's own struct has the same members under longer names.
			if structName == "VkPhysicalDeviceSubgroupProperties" && member != "" && !strings.HasPrefix(member, "subgroup") {
				member = "subgroup" + strings.ToUpper(member[:1]) + member[1:]
			}
			d.addProperty(member, raw, isReal)
		}
	}
}

func (d *Device) addProperty(name string, raw json.RawMessage, isReal bool) {
	if has, ok := as[bool](raw); ok {
		d.features[name] = d.features[name] || has
	} else if flags, ok := as[[]string](raw); ok {
		d.addFlags(name, flags, isReal)
	} else if value, ok := as[string](raw); ok {
		d.addFlags(name, []string{value}, isReal)
	} else if limits, ok := as[members](raw); ok && name == "limits" {
		for member, raw := range limits {
			d.addLimit(member, raw)
		}
	} else {
		d.addLimit(name, raw)
	}
}

func (d *Device) addFlags(member string, flags []string, isReal bool) {
	for _, flag := range flags {
		d.features[withoutVendor(member+":"+flag)] = true
	}
	if isReal {
		d.complete = append(d.complete, member+":")
	}
}

// withoutVendor cuts the suffix off a flag, since it changes when a vendor's extension becomes a shared one.
func withoutVendor(name string) string {
	if at := strings.LastIndex(name, "_BIT_"); at >= 0 && strings.Contains(name, ":") {
		return name[:at+len("_BIT")]
	}
	return name
}

func (d *Device) addLimit(name string, raw json.RawMessage) {
	if limit, ok := as[uint64](raw); ok {
		d.Limits[name] = max(d.Limits[name], limit)
	}
	limits, _ := as[[]uint64](raw)
	for i, limit := range limits {
		name := fmt.Sprintf("%s[%d]", name, i)
		d.Limits[name] = max(d.Limits[name], limit)
	}
}

// parseRelease reads the first two numbers of a version such as 1.3.204.
func parseRelease(text string) (target.Release, bool) {
	var major, minor uint8
	_, err := fmt.Sscanf(text, "%d.%d", &major, &minor)
	return target.Release(10*min(major, 9) + min(minor, 9)), err == nil
}
