// Package target describes the environments that consume SPIR-V: the versions
// that each accepts, and the device features behind each capability.
package target

import (
	"fmt"

	"github.com/spvreq/spvreq/grammar"
)

// API is the client API of an environment.
type API uint8

// Universal applies only the SPIR-V specification's own rules.
const (
	Universal API = iota
	Vulkan
	OpenCL
	OpenGL
)

func (a API) String() string { return [...]string{"SPIR-V", "Vulkan", "OpenCL", "OpenGL"}[a] }

// Release is a version of a client API, as ten times the major number plus the minor: 12 is 1.2.
type Release uint8

func (r Release) String() string { return fmt.Sprintf("%d.%d", r/10, r%10) }

// An Env is a target environment.
type Env struct {
	// Name is what --target-env calls it.
	Name    string
	API     API
	Release Release
	// MaxVersion is the newest SPIR-V that it accepts.
	MaxVersion grammar.Version
	// Embedded marks OpenCL's embedded profile.
	Embedded bool
}

// Default is the environment when none is named.
var Default = Env{"spv1.6", Universal, 0, grammar.Version1_6, false}

var envs = [...]Env{
	{"spv1.0", Universal, 0, grammar.Version1_0, false},
	{"spv1.1", Universal, 0, grammar.Version1_1, false},
	{"spv1.2", Universal, 0, grammar.Version1_2, false},
	{"spv1.3", Universal, 0, grammar.Version1_3, false},
	{"spv1.4", Universal, 0, grammar.Version1_4, false},
	{"spv1.5", Universal, 0, grammar.Version1_5, false},
	Default,
	{"vulkan1.0", Vulkan, 10, grammar.Version1_0, false},
	{"vulkan1.1", Vulkan, 11, grammar.Version1_3, false},
	{"vulkan1.1spv1.4", Vulkan, 11, grammar.Version1_4, false},
	{"vulkan1.2", Vulkan, 12, grammar.Version1_5, false},
	{"vulkan1.3", Vulkan, 13, grammar.Version1_6, false},
	{"vulkan1.4", Vulkan, 14, grammar.Version1_6, false},
	{"opencl1.2", OpenCL, 12, grammar.Version1_0, false},
	{"opencl1.2embedded", OpenCL, 12, grammar.Version1_0, true},
	{"opencl2.0", OpenCL, 20, grammar.Version1_0, false},
	{"opencl2.0embedded", OpenCL, 20, grammar.Version1_0, true},
	{"opencl2.1", OpenCL, 21, grammar.Version1_0, false},
	{"opencl2.1embedded", OpenCL, 21, grammar.Version1_0, true},
	{"opencl2.2", OpenCL, 22, grammar.Version1_2, false},
	{"opencl2.2embedded", OpenCL, 22, grammar.Version1_2, true},
	// From OpenCL 3.0 on, each device lists the versions that it accepts.
	{"opencl3.0", OpenCL, 30, grammar.Version1_6, false},
	{"opencl3.0embedded", OpenCL, 30, grammar.Version1_6, true},
	{"opencl3.1", OpenCL, 31, grammar.Version1_6, false},
	{"opencl3.1embedded", OpenCL, 31, grammar.Version1_6, true},
	{"opengl4.0", OpenGL, 40, grammar.Version1_0, false},
	{"opengl4.1", OpenGL, 41, grammar.Version1_0, false},
	{"opengl4.2", OpenGL, 42, grammar.Version1_0, false},
	{"opengl4.3", OpenGL, 43, grammar.Version1_0, false},
	{"opengl4.5", OpenGL, 45, grammar.Version1_0, false},
}

// Named returns the environment that --target-env calls name.
func Named(name string) (Env, bool) {
	for _, env := range envs {
		if env.Name == name {
			return env, true
		}
	}
	return Env{}, false
}

// Names returns the name of every environment.
func Names() []string {
	names := make([]string, len(envs))
	for i, env := range envs {
		names[i] = env.Name
	}
	return names
}

func (e Env) String() string { return e.Name }

// ForDevice returns the newest environment that a device of the given release conforms to.
func ForDevice(api API, release Release, embedded bool) Env {
	var best Env
	for _, env := range envs {
		if env.API == api && env.Embedded == embedded && (best.Name == "" || env.Release <= release && env.Release > best.Release) {
			best = env
		}
	}
	return best
}
