"""Pure functions from a labelled message to commands."""
