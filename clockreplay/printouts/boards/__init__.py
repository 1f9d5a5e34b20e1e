"""The cards as they were dealt: finding boards, and what deal each may mean."""
