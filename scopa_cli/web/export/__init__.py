"""The static site, in which the package runs under Pyodide."""
