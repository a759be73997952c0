package diag

// Rules about what a module declares.
var (
	MissingCapability = define("missing-capability", "A module declares a capability for each instruction, operand and type that needs one.")
	MissingExtension  = define("missing-extension", "A module declares the extension behind each feature that its SPIR-V version lacks.")
	WrongVersion      = define("spirv-version", "A module's SPIR-V version has each feature and extension that it uses, and has not removed it.")

	RefusedCapability = define("refused-capability", "The target and the policy permit each capability that a module declares or needs.")
	RefusedExtension  = define("refused-extension", "The target and the policy permit each extension that a module declares or needs.")
	RefusedVersion    = define("refused-version", "The target and the policy permit the SPIR-V version that a module declares or needs.")

	UnknownEntryPoint = defineFixed("unknown-entry-point", "Each name given to fix --entry is that of an entry point.")

	UnusedCapability = register(Rule{
		ID: "unused-capability", Default: Off,
		Summary: "Each declared capability is needed, since a driver that lacks one refuses the whole module.",
	})
)
