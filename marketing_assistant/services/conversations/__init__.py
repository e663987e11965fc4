"""Sending messages, running turns and storing them."""
