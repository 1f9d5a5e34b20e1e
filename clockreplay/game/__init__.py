"""The game itself: pure, and built on the standard library alone."""
