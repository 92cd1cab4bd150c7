"""The processes of `serve`: a supervisor, the workers, maintenance and the review server."""
