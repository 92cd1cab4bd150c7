"""All that a person or a program can do, written once for every entrance."""
