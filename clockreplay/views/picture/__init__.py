"""The clock as a drawing. `table` is shared by the pictures and the page."""
