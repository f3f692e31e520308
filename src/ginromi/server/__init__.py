"""The table in a browser: routes, live tables, the store, and the built page."""
