"""From labelled products, sizes and sums to commands on the quote."""
