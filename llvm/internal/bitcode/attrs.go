package bitcode

import (
	"math"
	"strconv"
	"strings"

	"github.com/spvreq/spvreq/llvm/internal/ir"
)

// attrNames gives the keyword of each attribute by its number.
var attrNames = [...]string{
	0x1: "align", "alwaysinline", "byval", "inlinehint", "inreg", "minsize", "naked", "nest", "noalias", "nobuiltin",
	"nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind", "noredzone", "noreturn", "nounwind", "optsize",
	"readnone", "readonly", "returned", "returns_twice", "signext", "alignstack", "ssp", "sspreq", "sspstrong", "sret",
	"sanitize_address", "sanitize_thread", "sanitize_memory", "uwtable", "zeroext", "builtin", "cold", "optnone", "inalloca",
	"nonnull", "jumptable", "dereferenceable", "dereferenceable_or_null", "convergent", "safestack", "argmemonly",
	"swiftself", "swifterror", "norecurse", "inaccessiblememonly", "inaccessiblemem_or_argmemonly", "allocsize", "writeonly",
	"speculatable", "strictfp", "sanitize_hwaddress", "nocf_check", "optforfuzzing", "shadowcallstack",
	"speculative_load_hardening", "immarg", "willreturn", "nofree", "nosync", "sanitize_memtag", "preallocated", "nomerge",
	"null_pointer_is_valid", "noundef", "byref", "mustprogress", "nocallback", "hot", "noprofile", "vscale_range",
	"swiftasync", "nosanitize_coverage", "elementtype", "disable_sanitizer_instrumentation", "nosanitize_bounds",
	"allocalign", "allocptr", "allockind", "presplitcoroutine", "fn_ret_thunk_extern", "skipprofile", "memory", "nofpclass",
	"optdebug", "writable", "coro_only_destroy_when_complete", "dead_on_unwind", "range", "sanitize_numerical_stability",
	"initializes", "hybrid_patchable", "sanitize_realtime", "sanitize_realtime_blocking", "coro_elide_safe", "noext",
	"nodivergencesource", "sanitize_type", "captures", "dead_on_return", "sanitize_alloc_token", "nocreateundeforpoison",
}

// The forms that an attribute takes in a group's record.
const (
	plainAttr = iota
	numberAttr
	_
	stringAttr
	stringValueAttr
	typelessAttr
	typeAttr
	rangeAttr
	rangeListAttr
)

// An attrGroup is the attributes of one place: the function, the result (0) or a parameter (from 1).
type attrGroup struct {
	place uint32
	attrs ir.AttrSet
}

const functionPlace = math.MaxUint32

func (r *reader) readAttrGroups(b *block) {
	for r.nextRecord(b) {
		number := r.take()
		group := attrGroup{place: r.uint32Of(r.take())}
		for r.more() {
			// An attribute that a later LLVM added is only a hint.
			if attr := r.takeAttr(); attr.Key != "" || attr.Quoted {
				group.attrs = append(group.attrs, attr)
			}
		}
		r.attrGroups[number] = group
	}
}

func (r *reader) takeAttr() (attr ir.Attr) {
	form := r.take()
	if form == stringAttr || form == stringValueAttr {
		if attr.Key, attr.Quoted = r.takeString(), true; form == stringValueAttr {
			attr.Value = r.takeString()
		}
		return attr
	}
	attr.Key = nameIn(attrNames[:], r.take())
	switch form {
	case plainAttr, typelessAttr:
	case numberAttr:
		attr.Value = attrArgument(attr.Key, r.take())
	case typeAttr:
		attr.Type = r.takeType()
	case rangeAttr:
		bits := r.below(r.take()-1, ir.MaxIntBits, "the width of a range, less one") + 1
		attr.Type, attr.Value = r.types.Int(uint32(bits)), r.takeRange(bits)
	case rangeListAttr:
		var ranges []string
		for count, bits := r.take(), r.take(); count > 0 && r.fault == nil; count-- {
			ranges = append(ranges, "("+r.takeRange(bits)+")")
		}
		attr.Value = strings.Join(ranges, ", ")
	default:
		r.fail("there is no form of attribute number %d", form)
	}
	return attr
}

func (r *reader) readAttrLists(b *block) {
	for r.nextRecord(b) {
		attrs := new(ir.Attrs)
		for r.more() {
			switch group, known := r.attrGroups[r.take()]; {
			case !known:
				r.fail("a list of attributes names a group that is not defined")
			case group.place == functionPlace:
				attrs.Function = group.attrs
			case group.place == 0:
				attrs.Result = group.attrs
			case r.afford(uint64(max(0, int(group.place)-len(attrs.Params)))):
				attrs.Params = append(attrs.Params, make([]ir.AttrSet, max(0, int(group.place)-len(attrs.Params)))...)
				attrs.Params[group.place-1] = group.attrs
			}
		}
		r.attrLists = append(r.attrLists, attrs)
	}
}

// attrList returns nil for 0, which is the empty list.
func (r *reader) attrList(number uint64) *ir.Attrs {
	return chooseOptional(&r.stream, r.attrLists, number, "list of attributes")
}

// attrArgument spells the number that an attribute carries as LLVM's text does.
func attrArgument(key string, n uint64) string {
	high, low := unsigned(n>>32), unsigned(n&math.MaxUint32)
	switch key {
	case "uwtable":
		return nameIn([]string{1: "sync"}, n)
	case "allocsize":
		return high + strings.TrimSuffix(","+low, ","+unsigned(math.MaxUint32))
	case "vscale_range":
		return high + "," + low
	case "allockind":
		return strconv.Quote(strings.Join(namesOfBits([]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"}, n), ","))
	case "nofpclass":
		classes := namesOfBits([]string{"snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"}, n)
		return strings.Replace(strings.Join(classes, " "), "snan qnan", "nan", 1)
	case "memory":
		return memoryEffects(n)
	case "captures":
		other, returned := captured(n>>4), captured(n)
		if other == returned {
			return other
		}
		return strings.TrimPrefix(other+", ret: "+returned, "none, ")
	}
	return unsigned(n)
}

// memoryEffects spells two bits of access for each location. The top byte is the version of the list of locations.
func memoryEffects(n uint64) string {
	locations, other := []string{"argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"}, 3
	if n>>56 == 0 {
		locations, other = locations[:2], 2
	}
	access := func(location int) string { return [...]string{"none", "read", "write", "readwrite"}[n>>(2*location)&3] }
	effects := access(other)
	for i, location := range locations {
		if access(i) != access(other) {
			effects += ", " + location + ": " + access(i)
		}
	}
	return strings.TrimPrefix(effects, "none, ")
}

// captured spells the low four bits of n, which say how much of a pointer's address and provenance escapes.
func captured(n uint64) string {
	address := [...]string{"", "address_is_null", "address", "address"}[n&3]
	provenance := [...]string{"", "read_provenance", "provenance", "provenance"}[n>>2&3]
	if address == "" && provenance == "" {
		return "none"
	}
	return strings.Trim(address+", "+provenance, ", ")
}

func unsigned(n uint64) string { return strconv.FormatUint(n, 10) }

// nameIn returns "" for a number that the table lacks.
func nameIn(table []string, n uint64) string {
	if n < uint64(len(table)) {
		return table[n]
	}
	return ""
}

func namesOfBits(table []string, bits uint64) (names []string) {
	for i, name := range table {
		if bits>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}
