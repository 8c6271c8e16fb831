"""A class: one code, one journal and one teacher, for many tables that are ordinary rooms."""
