"""Products, their attributes, their prices and their names. Pure: no clock, no I/O, no model."""
