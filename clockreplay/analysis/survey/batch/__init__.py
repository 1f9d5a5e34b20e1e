"""Thousands of games at once, in NumPy. Tests hold it to the engine, seed for seed.

Arrays are laid out (position, game) in the smallest type that fits, so that each operation
runs along one short, contiguous row and stays in the processor's cache.
"""
