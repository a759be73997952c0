package opencl

import (
	"strings"

	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// runtimeBuiltin holds printf and the functions that clang calls for samplers and address-space casts.
func runtimeBuiltin(d *declaration) builtin {
	switch d.name {
	case "printf":
		// The C library's own printf, whose format is in ordinary memory, is an import like any other.
		if params := d.function.ValueType.Fields; len(params) > 0 && params[0].Space == ir.PrivateSpace {
			return builtin{}
		}
		return builtin{"int <- pointer ...", func(c *call) *ir.Value {
			c.args[0] = c.pointingTo(c.args[0], c.Types.I8)
			return c.extended("printf", c.result, c.args...)
		}}
	case samplerInitializer:
		return builtin{"sampler <- int", constantSampler}
	case "__to_global":
		return toSpace(ir.GlobalSpace, grammar.StorageClassCrossWorkgroup)
	case "__to_local":
		return toSpace(ir.LocalSpace, grammar.StorageClassWorkgroup)
	case "__to_private":
		return toSpace(ir.PrivateSpace, grammar.StorageClassFunction)
	}
	return builtin{}
}

func toSpace(space ir.AddrSpace, class grammar.StorageClass) builtin {
	return builtin{"pointer <- pointer", func(c *call) *ir.Value {
		if c.result.Space != space {
			return c.failOverload()
		}
		return c.op(grammar.OpGenericCastToPtrExplicit, c.result, c.generic(c.args[0]), literal(c, class))
	}}
}

// generic returns a pointer in the generic address space.
func (c *call) generic(pointer *ir.Value) *ir.Value {
	return c.Cast(ir.OpAddrSpaceCast, pointer, c.Types.Pointer(pointer.Type.Elem, ir.GenericSpace))
}

// pipeBuiltin holds the functions that clang calls for pipes. Each ends in the packet's size and alignment.
func pipeBuiltin(d *declaration) builtin {
	switch d.name {
	case "__read_pipe_2":
		return builtin{"int <- read_pipe pointer int int", transferPacket(grammar.OpReadPipe)}
	case "__write_pipe_2":
		return builtin{"int <- write_pipe pointer int int", transferPacket(grammar.OpWritePipe)}
	case "__read_pipe_4":
		return builtin{"int <- read_pipe reserve_id int pointer int int", transferPacket(grammar.OpReservedReadPipe)}
	case "__write_pipe_4":
		return builtin{"int <- write_pipe reserve_id int pointer int int", transferPacket(grammar.OpReservedWritePipe)}
	case "__get_pipe_num_packets_ro":
		return builtin{"int <- read_pipe int int", direct(grammar.OpGetNumPipePackets)}
	case "__get_pipe_num_packets_wo":
		return builtin{"int <- write_pipe int int", direct(grammar.OpGetNumPipePackets)}
	case "__get_pipe_max_packets_ro":
		return builtin{"int <- read_pipe int int", direct(grammar.OpGetMaxPipePackets)}
	case "__get_pipe_max_packets_wo":
		return builtin{"int <- write_pipe int int", direct(grammar.OpGetMaxPipePackets)}
	}
	return pipeReservation(d.name)
}

func pipeReservation(name string) builtin {
	scope := grammar.ScopeInvocation
	if rest, found := strings.CutPrefix(name, "__work_group_"); found {
		name, scope = "__"+rest, grammar.ScopeWorkgroup
	} else if rest, found := strings.CutPrefix(name, "__sub_group_"); found {
		name, scope = "__"+rest, grammar.ScopeSubgroup
	}
	row := func(signature string, alone, together grammar.Op) builtin {
		return builtin{signature, pick(scope == grammar.ScopeInvocation, direct(alone), scoped(scope, direct(together)))}
	}
	switch name {
	case "__reserve_read_pipe":
		return row("reserve_id <- read_pipe int int int", grammar.OpReserveReadPipePackets, grammar.OpGroupReserveReadPipePackets)
	case "__reserve_write_pipe":
		return row("reserve_id <- write_pipe int int int", grammar.OpReserveWritePipePackets, grammar.OpGroupReserveWritePipePackets)
	case "__commit_read_pipe":
		return row("void <- read_pipe reserve_id int int", grammar.OpCommitReadPipe, grammar.OpGroupCommitReadPipe)
	case "__commit_write_pipe":
		return row("void <- write_pipe reserve_id int int", grammar.OpCommitWritePipe, grammar.OpGroupCommitWritePipe)
	}
	return builtin{}
}

func transferPacket(op grammar.Op) lowering {
	return func(c *call) *ir.Value {
		packet := len(c.args) - 3
		c.args[packet] = c.pointingTo(c.generic(c.args[packet]), c.Types.I8)
		return c.op(op, c.result, c.args...)
	}
}
