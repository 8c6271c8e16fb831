"""Games among bots, by the thousand, and what they show. docs/bots.md is the manual."""
