"""The cards as they were played: finding a log, and the piles beside its cards."""
