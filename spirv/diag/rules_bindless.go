package diag

// Rules of SPV_INTEL_bindless_images.
var (
	BindlessHandle = define("bindless-handle",
		"A bindless handle is an unsigned scalar integer, 32 bits wide under Physical32 and 64 under Physical64.")
	BindlessResultType = define("bindless-result-type",
		"Each bindless conversion returns its own kind of type: an image, a sampler or a sampled image.")
)
