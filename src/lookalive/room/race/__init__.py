"""Races, by the method of docs/fairness.md. The rest of the room deals with the `Referee` alone."""
