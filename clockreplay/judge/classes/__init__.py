"""Mark a whole class."""
