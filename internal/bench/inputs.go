package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

const (
	folderModules = 1000
	// folderKinds is how many different shaders the folder's files are copies of.
	folderKinds = 10
)

func (w workspace) makeInputs() error {
	sources := map[string]string{
		"small.cl": kernels(1), "medium.cl": kernels(20), "large.cl": kernels(500), "debug.cl": kernels(200),
		"straight.ll": straightLine(40, 12000), "shader.comp": shader(2000), "profile.json": profile,
	}
	steps := []string{"glslang --target-env vulkan1.3 shader.comp -o shader.spv", "spirv-dis shader.spv -o shader.spvasm"}
	for name, flags := range map[string]string{"small": "", "medium": "", "large": "", "debug": "-g"} {
		steps = append(steps,
			fmt.Sprintf("clang-19 --target=spir64 -cl-std=CL1.2 -O2 %s -S -emit-llvm %s.cl -o %[2]s.ll", flags, name),
			fmt.Sprintf("llvm-as-19 %s.ll", name), fmt.Sprintf("%s%s.bc -o %[2]s.spv", translator, name))
	}
	for kind := range folderKinds {
		sources[fmt.Sprint(kind, ".comp")] = shader(1 + kind)
		steps = append(steps, fmt.Sprintf("glslang --target-env vulkan1.3 %d.comp -o %[1]d.spv", kind))
	}
	for name, text := range sources {
		if err := os.WriteFile(w.path(name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	for _, step := range append(steps, "llvm-as-19 straight.ll") {
		if _, err := w.time(step); err != nil {
			return err
		}
	}
	err := os.Mkdir(w.path("folder"), 0o755)
	for n := range folderModules {
		err = cmp.Or(err, os.Link(w.path(fmt.Sprint(n%folderKinds, ".spv")), w.path(fmt.Sprintf("folder/%d.spv", n))))
	}
	return err
}

// kernels returns OpenCL C with image filters that use loops, local memory, atomics and the math library.
func kernels(count int) string {
	var text strings.Builder
	text.WriteString("constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;\n")
	for n := range count {
		fmt.Fprintf(&text, `
kernel void filter%[1]d(read_only image2d_t in, write_only image2d_t out, global const float *weights,
                        global int *histogram, local float4 *tile, int radius) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  float4 sum = 0;
  float total = %[1]d.5f;
  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++) {
      float4 pixel = read_imagef(in, nearest, at + (int2)(x, y));
      float weight = weights[abs(x) + %[2]d * abs(y)] * native_exp(-dot(pixel.xyz, pixel.xyz));
      sum += weight * (pixel.w > 0.%[2]df ? pow(pixel, 2.2f) : sqrt(fabs(pixel.zyxw)));
      total += weight;
    }
  tile[get_local_id(0)] = sum / total;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t step = get_local_size(0) / 2; step > 0; step /= 2)
    sum = mix(sum, tile[(get_local_id(0) + step) %% get_local_size(0)], 0.25f);
  switch (convert_int_sat(sum.x * %[2]d) & 3) {
    case 0: sum = clamp(sum, 0.0f, 1.0f); break;
    case 1: sum.xy = sin(sum.zw) * cos(sum.xy); break;
    default: atomic_inc(&histogram[min(convert_uint(sum.y), 255u)]);
  }
  write_imagef(out, at, sum);
}
`, n, 2+n%7)
	}
	return text.String()
}

// straightLine returns IR whose functions are each one long block, as unrolling and code generators make them.
func straightLine(functions, length int) string {
	var text strings.Builder
	text.WriteString("target triple = \"spir64-unknown-unknown\"\n")
	for f := range functions {
		fmt.Fprintf(&text, "define spir_kernel void @line%d(ptr addrspace(1) %%data, float %%x0) {\n", f)
		for i := 1; i <= length; i++ {
			if i%8 == 0 {
				fmt.Fprintf(&text, "  %%p%d = getelementptr float, ptr addrspace(1) %%data, i64 %d\n", i, i/8)
				fmt.Fprintf(&text, "  %%x%d = load float, ptr addrspace(1) %%p%[1]d, align 4\n", i)
			} else {
				fmt.Fprintf(&text, "  %%x%d = %s float %%x%d, %%x%d\n", i, []string{"fadd", "fmul", "fsub"}[i%3], i-1, max(0, i-9))
			}
		}
		fmt.Fprintf(&text, "  store float %%x%d, ptr addrspace(1) %%data, align 4\n  ret void\n}\n", length-1)
	}
	return text.String()
}

// shader returns a GLSL particle simulation with the given number of force functions.
func shader(forces int) string {
	var functions, calls strings.Builder
	for n := range forces {
		fmt.Fprintf(&functions, `
vec3 force%[1]d(Particle self) {
  vec3 pull = vec3(0);
  for (int other = 0; other < count; other += %[2]d) {
    vec3 gap = particles[other].position - self.position;
    if (length(gap) < 0.%[2]d) continue;
    pull += gap * inversesqrt(dot(gap, gap) + %[1]d.0) * imageLoad(field, ivec3(gap)).r;
  }
  return pull;
}`, n, 1+n%5)
		fmt.Fprintf(&calls, "  self.velocity += force%d(self);\n", n)
	}
	return fmt.Sprintf(`#version 460
layout(local_size_x = 128) in;
struct Particle { vec3 position; vec3 velocity; };
layout(binding = 0) buffer State { int count; Particle particles[]; };
layout(binding = 1, r32f) readonly uniform image3D field;
%s
void main() {
  Particle self = particles[gl_GlobalInvocationID.x];
%s  particles[gl_GlobalInvocationID.x] = self;
}
`, &functions, &calls)
}

const profile = `{
  "capabilities": {"base": {"features": {"VkPhysicalDeviceVulkan13Features": {"maintenance4": true}}}},
  "profiles": {"VP_EXAMPLE_base": {"api-version": "1.3.204", "capabilities": ["base"]}}
}`
