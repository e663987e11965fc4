titles: {proposal: Network proposal, quote: Quotation}
sample: "Sample only: the products and prices are invented. This is not an offer."
footer: Subject to site survey
lead: "This proposal covers {scenarios}."
price: "It comes to {monthly} a month{one_off}."
price_partial: "The part that we can quote comes to {monthly} a month{one_off}."
labels:
  customer: Customer
  contact: Contact
  made_on: Date
  valid_until: Valid until
  assumed: Assumed

needs:
  heading: Needs and sizing
  header: [Your needs, Sizing]
  per_site: "Per site:"
lines:
  heading: Products and prices
  header: [Product, For, Qty, Each, Monthly, One-off]
  total: Total
  total_partial: Total of the quoted part
  list_price: list price {amount}
  contract: "{months}-month contract"
  one_contract: "The contract runs for {months} months."
  discounted: "Prices are {discount} the list total of {before} a month, subject to approval. One-off fees are not discounted."
  unlisted: To confirm
  gap: "{scenario}: no {categories} product meets the requirement. That part is not quoted and needs its own design."
  shared: "{product} is shared ({scenarios}) and sized on the sum of those needs."
  sharing_saves: Sharing saves {amount} a month over separate lines.
  prepaid: "{product} is paid in advance; the table shows its monthly equivalent."
  one_off_unlisted: One-off fees marked “To confirm” are not in the total.
payments:
  heading: Ways to pay
  header: [Term, Each payment, Per month, Saving]
  names: {monthly: Monthly, yearly: Yearly, two_year: Two years}
  lacking: "There is no special price for {term} on {products}; the regular price applies."
  one_off: These amounts exclude the one-off fees of {amount}.
comparison:
  heading: Compared with what you pay now
  header: [For, Monthly today, Monthly with us]
  shared: The cost of a shared line is split between its uses.
  term: Our prices here are for {term}, shown per month.
upgrades:
  heading: Optional upgrades (not in the quote)
  header: [Product, For, Monthly, Extra]
  by_month: Upgrades are shown at their monthly prices.
conditions:
  heading: Conditions
  survey: The final design, price and schedule are subject to site survey.
  assumed: Figures marked “Assumed” are our estimates. If yours differ, the design and the price may change.
  validity: Amounts are in Chinese yuan. The quote holds until the date above; the signed contract sets the terms.
