"""The pages and the JSON API, on Starlette. Handlers are plain functions, run in threads."""
