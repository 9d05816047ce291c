"""Settings: their schema, how they are read, and how they bind to a source's columns."""
