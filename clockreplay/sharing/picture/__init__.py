"""The clock as a drawing. The page shares its cards and its arrows."""
