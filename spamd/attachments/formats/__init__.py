"""A reader for each format: it takes a file's bytes, and fills in a `Contents`."""
