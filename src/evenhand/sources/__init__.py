"""Sources: find the data, name its columns, and hand it to the engine as text."""
