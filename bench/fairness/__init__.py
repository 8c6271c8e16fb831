"""Does the faster player win, whatever the connection? docs/fairness.md gives the method."""
