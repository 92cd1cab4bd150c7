"""Attached files: their text, links and contents, without trusting their names or types."""
