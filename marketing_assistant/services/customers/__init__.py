"""Customers, their visits and their opportunities."""
