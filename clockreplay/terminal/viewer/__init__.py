"""The step viewer: `stepper` is its state, `screen` draws that, and `loop` runs it."""
