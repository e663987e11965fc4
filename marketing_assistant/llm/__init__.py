"""The chat model: its client, its providers and token counts."""
