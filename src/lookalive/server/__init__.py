"""One node: its routes, its sockets and their limits, and the rooms that it has in memory."""
