package report

import (
	"fmt"

	"github.com/spvreq/spvreq/internal/features"
	"github.com/spvreq/spvreq/modanalysis"
)

type jsonAnalysis struct {
	Version      jsonVersion      `json:"version"`
	Capabilities []jsonNeed       `json:"capabilities"`
	Extensions   []jsonNeed       `json:"extensions"`
	EntryPoints  []jsonEntryPoint `json:"entryPoints"`
	Features     []jsonFeature    `json:"features,omitempty"`
	Devices      []jsonVerdict    `json:"devices,omitempty"`
	Why          *jsonExplanation `json:"why,omitempty"`
}

type jsonVersion struct {
	Declared string       `json:"declared"`
	Needed   string       `json:"needed"`
	Reasons  []jsonReason `json:"reasons"`
}

type jsonNeed struct {
	Name     string       `json:"name"`
	Declared bool         `json:"declared"`
	Needed   bool         `json:"needed"`
	Status   string       `json:"status"`
	Reasons  []jsonReason `json:"reasons"`
}

type jsonReason struct {
	Message     string        `json:"message"`
	Instruction int           `json:"instruction,omitempty"`
	Snippet     string        `json:"snippet,omitempty"`
	Line        int           `json:"line,omitempty"`
	Source      *jsonPosition `json:"source,omitempty"`
	Function    string        `json:"function,omitempty"`
}

type jsonEntryPoint struct {
	Name         string   `json:"name"`
	Model        string   `json:"model"`
	Version      string   `json:"version"`
	Capabilities []string `json:"capabilities"`
	Extensions   []string `json:"extensions"`
}

type jsonFeature struct {
	AnyOf []string `json:"anyOf"`
	For   string   `json:"for"`
}

type jsonVerdict struct {
	Name     string        `json:"name"`
	File     string        `json:"file"`
	Loads    string        `json:"loads"`
	Blockers []jsonBlocker `json:"blockers"`
}

type jsonBlocker struct {
	Rule        string   `json:"rule"`
	Message     string   `json:"message"`
	AnyOf       []string `json:"anyOf,omitempty"`
	EntryPoints []string `json:"entryPoints,omitempty"`
}

type jsonExplanation struct {
	Reasons []jsonReason `json:"reasons"`
	Chains  []jsonChain  `json:"chains"`
}

type jsonChain struct {
	EntryPoint string   `json:"entryPoint"`
	Functions  []string `json:"functions"`
}

// each maps a list. The result is never nil, so JSON has [] for it and not null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func names[T fmt.Stringer](list []T) []string { return each(list, T.String) }

func analysisJSON(a *Analysis) *jsonAnalysis {
	if a == nil {
		return nil
	}
	analysis := &jsonAnalysis{
		Version:      jsonVersion{a.Version.Declared.String(), a.Version.Needed.String(), each(a.Version.Reasons, reasonJSON)},
		Capabilities: each(a.Capabilities, needJSON), Extensions: each(a.Extensions, needJSON),
		EntryPoints: each(a.EntryPoints, func(e modanalysis.EntryPoint) jsonEntryPoint {
			return jsonEntryPoint{e.Name, e.Model.String(), e.Version.String(), names(e.Capabilities), names(e.Extensions)}
		}),
		Features: each(a.Features, func(r *features.Requirement) jsonFeature { return jsonFeature{r.Need.Names(), r.Subject} }),
		Devices:  each(a.Verdicts, verdictJSON),
	}
	if e := a.Explanation; e != nil {
		analysis.Why = &jsonExplanation{each(e.Reasons, reasonJSON), each(e.Chains, func(c modanalysis.Chain) jsonChain {
			return jsonChain{c.EntryPoint, chainNames(c)}
		})}
	}
	return analysis
}

func needJSON(n modanalysis.Need) jsonNeed {
	return jsonNeed{n.Name, n.Declared || n.Implied, n.Needed, status(&n), each(n.Reasons, reasonJSON)}
}

func reasonJSON(r modanalysis.Reason) jsonReason {
	return jsonReason{r.Phrase, r.Instruction, r.Text, r.Position.Line, positionJSON(r.Source), r.Function}
}

func verdictJSON(v features.Verdict) jsonVerdict {
	return jsonVerdict{v.Device.Name, v.Device.File, v.Loads.String(), each(v.Blockers, func(b features.Blocker) jsonBlocker {
		return jsonBlocker{b.Rule.ID, b.Message, b.Features, b.EntryPoints}
	})}
}
