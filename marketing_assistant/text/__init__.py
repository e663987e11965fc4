"""Normalising, numerals, sentences and masking, for every stage. Pure."""
