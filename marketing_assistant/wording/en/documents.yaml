titles: {proposal: Network proposal, quote: Quotation}
sample: "Sample only: the products and prices are invented. This is not an offer."
footer: Subject to site survey
lead: "This proposal covers: {scenarios}."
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
  header: [Product, For, Qty, Unit price (¥), Monthly (¥), One-off (¥)]
  total: Total
  total_partial: Total of the quoted part
  list_price: list price {amount}
  unlisted: To confirm
  gap: "{scenario}: no {categories} product meets the requirement. That part is not quoted and needs its own design."
  shared: "{product} is shared ({scenarios}) and sized on the sum of those needs."
  sharing_saves: Sharing saves {amount} a month over separate lines.
  prepaid: "{product} is paid in advance; the table shows its monthly equivalent."
  one_off_unlisted: One-off fees marked “To confirm” are not in the total.
payments:
  heading: Ways to pay
  header: [Term, Each payment (¥), Per month (¥), Saving (¥)]
  names: {monthly: Monthly, yearly: Yearly, two_year: Two years}
  lacking: "{products}: no price for {term} is listed, so the usual price counts for the period."
  one_off: These amounts exclude the one-off fees of {amount}.
comparison:
  heading: Compared with what you pay now
  header: [For, Monthly today (¥), Monthly with us (¥)]
  shared: The cost of a shared line is split between its uses.
  term: Our figure is the monthly equivalent of {term}.
upgrades:
  heading: Optional upgrades (not in the quote)
  header: [Product, For, Monthly (¥), Extra (¥)]
conditions:
  heading: Conditions
  survey: The final design, price and schedule are subject to site survey.
  assumed: Figures marked “Assumed” are our estimates. If yours differ, the design and the price may change.
  validity: Amounts are in Chinese yuan. The quote holds until the date above; the signed contract sets the terms.
