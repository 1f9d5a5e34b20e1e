"""The command line: thin commands above the library. Only this package prints."""
