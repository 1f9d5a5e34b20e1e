"""The clock as a drawing. `felt` is shared by the pictures and the page."""
