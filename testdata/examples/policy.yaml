# What this project's kernels may use.
target: opencl3.0
max-version: "1.4"
extensions:
  allow: [SPV_KHR_*, SPV_INTEL_bindless_images]
  deny: [SPV_KHR_float_controls2]
