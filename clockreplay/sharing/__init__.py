"""Draw a game as a page or a picture, to send to somebody."""
