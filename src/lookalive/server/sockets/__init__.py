"""A browser's socket, on the node that holds it: its frames and its pings."""
