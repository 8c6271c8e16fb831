"""Seats, timers and the race referee. Messages and the time go in, effects come out: no I/O."""
