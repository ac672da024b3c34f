"""Reads, runs and traces a learner's Python inside Pyodide."""
