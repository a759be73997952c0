package features

import (
	"slices"

	"github.com/spvreq/spvreq/extensions/device"
	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/internal/check"
)

// Relax turns on the validator's options that stand for a feature which every one of the devices has.
func Relax(o *check.Options, devices []*device.Device) {
	if len(devices) == 0 {
		return
	}
	for _, option := range []struct {
		value *bool
		need  target.Need
	}{
		{&o.RelaxBlockLayout, target.NeedOf("VK_KHR_relaxed_block_layout")},
		{&o.UniformBufferStandardLayout, member("uniformBufferStandardLayout", vulkan12, "VK_KHR_uniform_buffer_standard_layout")},
		{&o.ScalarBlockLayout, member("scalarBlockLayout", vulkan12, "VK_EXT_scalar_block_layout")},
		{&o.WorkgroupScalarBlockLayout, member("workgroupMemoryExplicitLayoutScalarBlockLayout", "VK_KHR_workgroup_memory_explicit_layout")},
		{&o.AllowLocalSizeID, maintenance4},
		{&o.AllowOffsetTextureOperand, member("maintenance8", "VK_KHR_maintenance8")},
		{&o.AllowVulkan32BitBitwise, member("maintenance9", "VK_KHR_maintenance9")},
	} {
		lacks := func(d *device.Device) bool { return d.Meets(option.need) != device.Yes }
		*option.value = *option.value || !slices.ContainsFunc(devices, lacks)
	}
}
