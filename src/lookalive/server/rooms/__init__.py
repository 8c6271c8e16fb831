"""The rooms that a node owns, and the line by which a socket reaches one."""
