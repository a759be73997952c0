package diag

// Rules for policy files, device files and what devices accept.
var (
	PolicyFile = defineFixed("policy-file", "A policy file is YAML with known keys, and each name or pattern in it matches something.")
	DeviceFile = defineFixed("device-file", "A device file is the output of vulkaninfo --json or clinfo --json, or a Vulkan Profiles file.")

	DeviceFeature = define("device-feature", "Each device has the SPIR-V version, features and extensions that the module needs.")
	DeviceLimit   = define("device-limit", "Workgroup sizes and shared memory stay within each device's limits.")
	DeviceUnknown = register(Rule{ID: "device-unknown", Default: Warning,
		Summary: "The device file says whether the device has what the module needs. Make this an error to accept only what a profile guarantees."})
)
