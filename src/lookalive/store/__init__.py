"""The journal: each room's commits, as opaque bytes, in SQLite or PostgreSQL."""
