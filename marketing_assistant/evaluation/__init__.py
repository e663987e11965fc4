"""Scores the assistant on conversations whose right outcome is known."""
