"""Reads products and their prices from tables whose structure is known."""
