"""Our own files: YAML or JSON text becomes a tree, and the schema makes that a record."""
