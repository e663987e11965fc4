"""The replies that code writes with no model."""
