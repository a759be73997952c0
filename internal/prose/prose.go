// Package prose puts lists, counts and articles into English, for messages.
package prose

import (
	"fmt"
	"strings"
)

// OneOf writes a list of alternatives: "a, b or c".
func OneOf[T any](items []T) string {
	var text strings.Builder
	for i, item := range items {
		if i == len(items)-1 && i > 0 {
			text.WriteString(" or ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

// Count writes a number with its noun: "1 column", "2 columns".
func Count[N int | uint32 | uint64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// WithArticle puts "a" or "an" before a noun.
func WithArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "8AEIOaeio") || strings.HasPrefix(noun, "un") {
		return "an " + noun
	}
	return "a " + noun
}
