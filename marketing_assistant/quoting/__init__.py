"""Sizing and the choice of products. Pure: no clock, no I/O, no model."""
