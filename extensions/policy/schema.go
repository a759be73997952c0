package policy

import (
	"encoding/json"

	"github.com/spvreq/spvreq/extensions/target"
	"github.com/spvreq/spvreq/grammar"
	"github.com/spvreq/spvreq/spirv/diag"
)

// A schema is the part of JSON Schema that describing a policy takes.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []json.RawMessage  `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"$defs,omitempty"`
}

// Schema returns the JSON Schema of a policy file, which editors use to complete and check one.
func Schema() ([]byte, error) {
	path := &schema{Type: []string{"string"}}
	extension, capability := &schema{Ref: "#/$defs/extension"}, &schema{Ref: "#/$defs/capability"}
	root := sectionSchema("What SPIR-V modules may use.", map[string]*schema{
		"extends":     listSchema("Policies to start from. Paths are relative to this file.", path),
		"target":      enumSchema("The target environment, as for --target-env.", target.Names()),
		"devices":     listSchema("Device files, as for --device. A module must load on each device.", path),
		"max-version": versionSchema(),
		"extensions": sectionSchema("Which extensions may be declared. Deny beats allow.", map[string]*schema{
			"allow": listSchema("Only these are permitted, and the compiler may use them.", extension),
			"deny":  listSchema("These are never permitted.", extension),
		}),
		"capabilities": sectionSchema("Which capabilities may be declared. Deny beats allow.", map[string]*schema{
			"allow": listSchema("Only these are permitted.", capability),
			"deny":  listSchema("These, and those that imply them, are never permitted.", capability),
			"avoid": listSchema("These are chosen last among alternatives.", capability),
		}),
		"rules": rulesSchema(),
	})
	root.Dialect = "https://json-schema.org/draft/2020-12/schema"
	root.Definitions = map[string]*schema{"extension": nameSchema(&extensionNames), "capability": nameSchema(&capabilityNames)}
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func sectionSchema(description string, keys map[string]*schema) *schema {
	return &schema{Description: description, Type: []string{"object", "null"}, Properties: keys, Additional: new(false)}
}

func listSchema(description string, item *schema) *schema {
	return &schema{Description: description, AnyOf: []*schema{item, {Type: []string{"array", "null"}, Items: item}}}
}

func enumSchema(description string, names []string) *schema {
	s := &schema{Description: description, Enum: []json.RawMessage{json.RawMessage("null")}}
	for _, name := range names {
		s.Enum = append(s.Enum, json.RawMessage(`"`+name+`"`))
	}
	return s
}

func nameSchema(v *vocabulary) *schema {
	return &schema{AnyOf: []*schema{enumSchema("", v.names()), {Type: []string{"string"}, Pattern: `[*?\[]`}}}
}

func versionSchema() *schema {
	s := enumSchema("The newest SPIR-V version permitted.", nil)
	for v := grammar.Version1_0; v <= grammar.LatestVersion; v = v.Next() {
		s.Enum = append(s.Enum, json.RawMessage(v.String()), json.RawMessage(`"`+v.String()+`"`))
	}
	return s
}

func rulesSchema() *schema {
	keys := map[string]*schema{}
	for _, rule := range diag.Rules() {
		if keys[rule.ID] = enumSchema(rule.Summary, levels); rule.Fixed {
			keys[rule.ID] = enumSchema(rule.Summary, levels[:1])
		}
	}
	return sectionSchema("The level of each rule.", keys)
}
