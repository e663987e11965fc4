money: "¥{amount}"
date: "{y}-{m:02}-{d:02}"
labelled: "{label}: {text}"
semicolon: "; "
number: "{number} v{version}"
titles: {proposal: Network proposal, quote: Quotation, draft: "{title} (draft)"}
warnings:
  draft: "Draft: these prices await approval, and are not an offer until then."
  sample: "Sample only: the products and prices are invented. This is not an offer."
marks: {draft: Draft awaiting approval, sample: Sample}
labels:
  customer: Customer
  contact: Contact
  address: Address
  salesperson: Account manager
  number: Number
  made_on: Date
  valid_until: Valid until
  assumed: Assumed
  trade: Your business
  complaint: The trouble today
payments: {monthly: monthly payment, yearly: yearly payment, two_year: two-year payment}
fees: {monthly: Monthly, yearly: Yearly, two_year: Two-year}
seal:
  buyer: "Customer (seal): {name}"
  seller: "Supplier (seal): {name}"
  signed: "Signed by:"
  date: "Date:"

# Regular expressions for facts that the salesperson typed. A fact that matches `private` stays out of the
# file, and `opening` is cut from the start of the others.
remembered:
  private: '\b(?:floor price|price|quote|offer|budget|discount|cheap|expensive|yuan|rmb|rival|competitor|commission|approv|boss|internal)'
  opening: '(?:the customer|customer|they|he|she) (?:says?|said|complains?|complained)(?: that)?\b'

overview:
  heading: Summary
  for: "This proposal covers {scenarios}."
  products: "It consists of {products},"
  monthly: "at {total} a month."
  yearly: "at {total} a year, which is {monthly} a month."
  two_year: "at {total} for two years, which is {monthly} a month."
  one_off: "One-off fees come to {amount}."
  before_tax: Not all of these amounts include VAT; see “Totals”.
  partial: Some needs are not yet quoted; see “Products and prices”.
needs:
  heading: Your situation and needs
  header: [Need, Sizing]
  per_site: "Per site:"
reasons:
  heading: Why this plan
  saves: "{scenario}: {monthly} less than the {fee} a month that you pay now, or {yearly} a year."
  saves_before_tax: "{scenario}: before VAT, {monthly} less than the {fee} a month that you pay now, or {yearly} a year."
  sharing: Sharing a line saves {amount} a month over separate lines.
lines:
  heading: Products and prices
  product: Product
  use: For
  standard: List price
  quantity: Qty
  each: {monthly: Each, yearly: Each, two_year: Each}
  subtotal: "{fee}"
  one_off: One-off
  total: Total
  total_partial: Total of the quoted part
  was: List price {amount}
  contract: "{months}-month contract"
  backup: backup line
  outright: bought outright
  included: "{count} included free"
  free_months: "{months} months free"
  waived: "{amount} of the one-off fee waived"
  before_tax: before VAT
  by_hand: custom item
  site: "{site} {amount}"
  by_site: "{fee} fee by site: {sites}."
  gap: "{scenario}: no {categories} product meets the requirement. That part is not quoted and needs its own design."
  unquoted: "Not included, and to be quoted separately: {items}."
  undersized: "{product} is below the sized requirement, and may fall short at busy times."
  shared: "{product} is shared ({scenarios})."
  prepaid: "{product} is paid in advance; the table shows its equivalent for the period."
  standard_is: The list price is {months} months at the standard monthly rate.
  one_off_unlisted: A dash means that no one-off fee is listed. Any that arises will be agreed separately.
sums:
  heading: Totals
  first: First payment
  first_is:
    monthly: The first month and the one-off fees
    yearly: The first year and the one-off fees
    two_year: Two years and the one-off fees
    prepaid: The first period, prepaid items and the one-off fees
  monthly_with_tax: A month, with VAT
  first_before_tax: First payment before added VAT
  first_with_tax: First payment with VAT
  months: Commitment (months)
  free: Less the free months
  adjustment: Difference from each product's billing period
  before_tax: Contract total before added VAT
  tax: VAT
  total: Contract total
  with_tax: Contract total with VAT
  total_is: Everything paid over the commitment
  capitals: In words
  per_month: With {term}, this is {monthly} a month.
  other_term: "You may also choose {term}: {total} each time, which is {monthly} a month."
  rates: " ({rates})"
  tax_included: All prices include VAT{rates}.
  tax_excluded: VAT{rates} is added to the items marked “before VAT”. Only the amounts marked “with VAT” include it.
options:
  heading: Options compared
  header: [Option, A month, One-off, Contract total]
  name: Option {number}
  quoted: this quote
  draft: awaits approval
  partial: partly unquoted
  before_tax: before VAT
  apart: Choose one option. Their prices are not added up.
upgrades:
  heading: Optional upgrades (not in the quote)
  header: [Product, Monthly, Extra]
  by_month: Upgrades are shown at their monthly prices.
stories:
  heading: Customers like you
# Each label is printed with the team's FAQ answer to the first of its questions that has one.
schedule:
  heading: Schedule
  old_contract: Your present contract ends around {y}-{m:02}. We suggest finishing the installation before then.
  questions:
    - {label: Site survey, asks: ["Can you survey the site first?"]}
    - {label: Paperwork, asks: ["What documents do I need?"]}
    - {label: Installation, asks: ["How long does installation take?"]}
    - {label: Billing, asks: ["When does billing start?"]}
service:
  heading: Service
  questions:
    - {label: Faults, asks: ["Who do I call about a fault?"]}
    - {label: Service level, asks: ["Is there an SLA?"]}
    - {label: Warranty, asks: ["How long is the equipment warranty?"]}
    - {label: Upgrades, asks: ["Can I upgrade later?"]}
    - {label: Invoices, asks: ["Can I get an invoice?"]}
conditions:
  heading: Conditions
  assumption: "{values} for {scenario}"
  assumed: This quote assumes {values}. If that is not so, the design and the price may change.
  region: Prices are those of {region}.
  survey: Amounts are in Chinese yuan. The design, price and schedule are subject to site survey, and the signed contract sets the terms.
