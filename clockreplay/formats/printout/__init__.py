"""Everybody else's text: lists, tables, and what programs print."""
