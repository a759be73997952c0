// Command generate turns khronos/vk-spirv.xml into static Go tables. It runs in the target folder.
package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/spvreq/spvreq/grammar"
)

type registry struct {
	Extensions   []entry `xml:"spirvextensions>spirvextension"`
	Capabilities []entry `xml:"spirvcapabilities>spirvcapability"`
}

type entry struct {
	Name    string   `xml:"name,attr"`
	Enables []enable `xml:"enable"`
}

type enable struct {
	Version   string `xml:"version,attr"`
	Extension string `xml:"extension,attr"`
	Feature   string `xml:"feature,attr"`
	Member    string `xml:"member,attr"`
	Value     string `xml:"value,attr"`
	Requires  string `xml:"requires,attr"`
}

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	data, err := os.ReadFile("khronos/vk-spirv.xml")
	if err != nil {
		return err
	}
	var r registry
	if err := xml.Unmarshal(data, &r); err != nil {
		return err
	}
	var out bytes.Buffer
	out.WriteString("// Code generated from khronos/vk-spirv.xml by go generate. DO NOT EDIT.\n\npackage target\n")
	writeTable(&out, "vulkanExtensions", r.Extensions, func(name string) (int, bool) {
		e, ok := grammar.ExtensionNamed(name)
		return int(e), ok
	})
	writeTable(&out, "vulkanCapabilities", r.Capabilities, func(name string) (int, bool) {
		c, ok := grammar.CapabilityNamed(name)
		return c.Index(), ok
	})
	source, err := format.Source(out.Bytes())
	if err != nil {
		return err
	}
	return os.WriteFile("vulkan_gen.go", source, 0o644)
}

// writeTable writes an array by the grammar's dense index. Aliases share a row, and what the grammar lacks has none.
func writeTable(out *bytes.Buffer, table string, entries []entry, index func(name string) (int, bool)) {
	var rows [max(grammar.NumCapabilities, int(grammar.NumExtensions))]struct{ names, features []string }
	for _, e := range entries {
		if at, ok := index(e.Name); ok {
			rows[at].names = append(rows[at].names, e.Name)
			for _, enable := range e.Enables {
				if feature := enable.literal(); !slices.Contains(rows[at].features, feature) {
					rows[at].features = append(rows[at].features, feature)
				}
			}
		}
	}
	fmt.Fprintf(out, "\nvar %s = [%d]Need{\n", table, len(rows))
	for at, row := range rows {
		if row.names != nil {
			fmt.Fprintf(out, "%d: {%s}, // %s\n", at, strings.Join(row.features, ", "), strings.Join(row.names, ", "))
		}
	}
	out.WriteString("}\n")
}

func (e enable) literal() string {
	name := cmp.Or(e.Version, e.Extension, e.Feature, e.Member)
	if e.Value != "" && e.Value != "VK_TRUE" {
		name += ":" + e.Value
	}
	if e.Requires == "" {
		return fmt.Sprintf("{Name: %q}", name)
	}
	return fmt.Sprintf("{Name: %q, From: %#v}", name, strings.Split(e.Requires, ","))
}
