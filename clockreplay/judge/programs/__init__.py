"""Turn somebody's files into a command."""
