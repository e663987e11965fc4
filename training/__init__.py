"""Labelled visits, and the training of the reviewer on them."""
