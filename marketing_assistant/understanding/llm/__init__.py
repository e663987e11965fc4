"""The model's reading of a message."""
