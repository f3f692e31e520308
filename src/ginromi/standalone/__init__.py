"""Carries the application in a browser's worker, on Pyodide, for one player."""
