"""The page in real Chromium: its weight, how fast it answers a tap, and what axe-core finds."""
