"""Finds the tables of a sheet and turns them into one record a row."""
