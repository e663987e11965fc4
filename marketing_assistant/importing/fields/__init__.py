"""What a column means and what a cell holds."""
