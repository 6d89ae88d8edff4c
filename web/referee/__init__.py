"""The Python that runs in the page, under Pyodide. `bridge` is all that the front calls."""
