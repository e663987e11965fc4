"""A sales chat that turns a customer's needs into a reply and a quote."""
