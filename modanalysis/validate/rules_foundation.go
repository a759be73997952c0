package validate

import (
	"github.com/spvreq/spvreq/internal/check"
	"github.com/spvreq/spvreq/modanalysis/validate/internal/foundation"
)

// addFoundationRules adds the first stage. A module that passes it has these
// properties, which later rules may assume, and no others.
//
// Layout:
//   - There is exactly one OpMemoryModel.
//   - Each function is OpFunction, any OpFunctionParameters, any blocks, and OpFunctionEnd. A block runs
//     from OpLabel to exactly one terminator. Only line and debug-info instructions lie between blocks.
//   - An executable instruction is in a block, so Context.Function is set for it. The exceptions are
//     OpExtInst and OpCompositeExtract between OpGraphARM and OpGraphEndARM, and what may also stand at
//     module scope: variables, OpUndef, OpPoisonKHR, and non-semantic and debug-info instructions.
//
// Ids:
//   - Every id is below the bound and defined once, and every id that is used is defined.
//   - A result type is a type, and not a function type.
//   - An operand that should be a type is one. An operand that should be a value has a result type (which
//     may be void), and is neither a function nor the result of a non-semantic instruction. The operand of
//     OpSizeOf may be either, and a parameter of an execution mode may also be a string.
//   - The function operand of a call, an entry point, a mode or an enqueue is an OpFunction. Branches, merge
//     instructions and the parents of OpPhi name labels of their own function.
//   - An operand is defined at a lower index than its user, so a walk from uses to definitions ends. The
//     exceptions are labels, functions, the values of OpPhi, pointer types that OpTypeForwardPointer
//     announced, and the operands of names, annotations, entry points, modes, and non-semantic and debug-info
//     instructions. Names, annotations and the last two may refer to any kind of id.
//
// Types:
//   - Types other than arrays, structs and pointers are equal exactly when their ids are, unless the
//     module declares SPV_VALIDATOR_ignore_type_decl_unique.
//   - A width is not 0, but need not be a multiple of 8. A float has 4, 6, 8, 16, 32 or 64 bits.
//   - A vector has scalar or pointer components, and OpTypeVector at least 1. A matrix has 2 to 4 columns
//     of float vectors. A cooperative matrix has integer or float components.
//   - An array's length is a scalar integer constant, perhaps specializable, and at least 1 if known.
//   - No element, member or parameter is void or a function type, and no function returns a function type.
//   - Types are acyclic but through a pointer to a struct, and nest no deeper than foundation.MaxTypeDepth
//     between pointers. They may share parts, so a walk still has to remember what it has seen.
//
// Decorations: facts.Module lists them all, those applied through groups included.
//
// Left to the second stage, so that they hide no other fault: the order of the module's sections, the places
// of phis, variables and merge instructions, dominance, recursion, whether functions and calls match their
// types, whether constants match theirs, and whatever depends on capabilities or the environment.
func addFoundationRules(t *check.Table) { foundation.AddRules(t) }
