"""Fits the scorer's labels to the deal and the catalogue, which it cannot see."""
