// Package spelling finds the name that a user probably meant.
package spelling

import (
	"fmt"
	"strings"
)

// maxName is longer than any real name, and bounds the work of comparing.
const maxName = 200

// Nearest returns the candidate that needs the fewest edits, ignoring case, or "" if none is close.
func Nearest(wrong string, candidates []string) string {
	if len(wrong) > maxName {
		return ""
	}
	// A name in which every letter would change is close to nothing.
	letters := len(strings.TrimLeft(wrong, "-"))
	nearest, least := "", min(max(2, len(wrong)/2)+1, letters)
	for _, candidate := range candidates {
		if edits := distance(strings.ToLower(wrong), strings.ToLower(candidate)); edits < least {
			nearest, least = candidate, edits
		}
	}
	return nearest
}

// Hint returns "did you mean X?" for the nearest candidate, or "".
func Hint(wrong string, candidates []string) string {
	if nearest := Nearest(wrong, candidates); nearest != "" {
		return fmt.Sprintf("did you mean %s?", nearest)
	}
	return ""
}

// distance counts the insertions, deletions and replacements that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// Unknown returns the message for a name that is none of the candidates: unknown flag "--polcy"; did you mean --policy?
func Unknown(noun, wrong string, candidates []string) string {
	return strings.TrimSuffix(fmt.Sprintf("unknown %s %q; %s", noun, wrong, Hint(wrong, candidates)), "; ")
}
