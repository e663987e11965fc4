"""Each file format, read into sheets of rows as the user sees them."""
