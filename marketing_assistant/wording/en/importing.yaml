place:
  row: row {row}
  sheet: sheet "{sheet}", row {row}
  page: page {page}, line {row}
field:
  none: Leave out
  name: Product name
  scenario: Scenarios
  category: Category
  monthly: Monthly price
  yearly: Yearly price
  one_off: One-off fee
  uplink_mbps: Uplink
  downlink_mbps: Downlink
  static_ips: Static IPs
  retention_days: Days of storage
  contract_months: Contract months
  valid_until: Valid until
  advantages: Advantages
  story: Success story
  two_year: Two-year price
  dedicated: Dedicated
  parents: Goes with
  floor: Floor price
  price: Price (period given elsewhere)
  period: Billing period
  speed: Speed (both directions)
  series: Series
  variant: Variant
  status: Sales status
  remark: Remark
  question: Question
  answer: Answer
  payment: Payment
  region: Region
  min_quantity: From quantity
  free_months: Free months
  list_price: List price
  unit: Unit
  tax_rate: VAT rate
  tax_included: VAT included
  includes: Includes
  max_per_line: Most per line
  raises_uplink_to: Raises uplink to
  buyout: Price to buy outright
  terms: Conditions (in words)
  attribute: Other attribute
  doubt: To be confirmed
refused:
  suffix: 'This kind of file is not supported. Save it as one of: {suffixes}'
  empty: The file is empty.
  nothing: The file holds no product, FAQ entry or text to import.
  all_skipped: 'No row can be imported. At {place}: {reason}.'
  corrupt: 'The file cannot be opened: it is damaged, incomplete, encrypted or not a real {suffix} file. Open it, save a copy and try again.'
  password: The file has a password. Remove it and import again.
  not_text: The file is not readable text. Save it as UTF-8 and import again.
  scanned: This PDF is a scan and has no text. Use the Excel or Word original.
  too_large: The file is larger than {limit} MB. Split it.
  too_large_unpacked: The file unpacks to more than {limit} MB. Split it.
  too_many_rows: The file has more than {limit} rows. Split it.
  too_many_columns: At {place} there are more than {limit} columns. Delete the extra ones.
  too_many_cells: Sheet "{sheet}" reaches to {cell}, more than {limit} cells. Delete the stray cells.
  long_cell: At {place}, "{header}" has more than {limit} characters, too many for a name or a value.
  too_many_pages: The PDF has more than {limit} pages. Split it.
  open_quote: At {place} a quotation mark is not closed, so the rows after it cannot be read.
  ragged: At {place} there are {found} cells under {expected} headers. Put quotes around a cell with a comma, such as 1,299.
  missing_columns: The table at {place} lacks a product name or a price column (monthly or yearly). Choose what each column is, or use the template's headers.
  unknown_field: There is no field called "{field}".
  cell: 'At {place} ({name}), "{header}" is "{text}": {cause}.'
  edited_cell: '"{header}" of {name} is "{text}": {cause}.'
  no_name: A product needs a name.
  two_prices: '{name} has two prices ({field}): {first} at {other} and {second} at {place}. Keep one.'
  edited_price: A cell of {name} takes one price, for a month, a year or two years.
  edited_twice: '{name} has two values of {field} under the same conditions. Keep one, or fill in the commitment, payment, region or quantity.'
  structure: '"{cells}" in the structure does not fit the file.'
  too_large_to_propose: The file is too long for a model to read. Keep only its price tables and try again.
  long_text: A cell at {place} has more than {limit} characters. Split it up.
  dense_page: Page {page} of the PDF holds implausibly much. Export it again, or use the original file.
  sparse: Sheet "{sheet}" reaches to {cell} and is almost empty in between. Delete the stray content.
  too_many_prices: '{name} has more than {limit} amounts. Check that the rows do not all have the same name.'
cause:
  negative: a price cannot be negative
  number: it is not an amount; write a number, 免费 or 面议
  separator: the point may be a decimal or a thousands separator; drop it or use two decimals
  formula: the formula failed or has no saved result; fix it and save again in Excel
  currency: prices must be in yuan
  not_one_price: it is not one definite price
  period: only monthly, yearly, two-year and one-off prices are read
  speed: it is not one definite speed
  count: it is not one definite count
  duration: it is not one definite length of time
  date: it is not a valid date; write it as 2030-12-31
  day_or_month: day and month cannot be told apart; write it as 2030-12-31
  flag: write 是 or 否
  scenario: there is no such scenario
  floor: a floor price belongs in its own column
  rate: it is not a VAT rate, such as 9%
  payment: it must be 月付, 年付 or 两年付
skipped:
  total: A row of totals
  rival: Another carrier's price
  no_name: No product name
  withdrawn: '{name} is no longer sold'
  half_faq: The question or the answer is missing
  repeated_question: '"{question}" is repeated; the earlier answer is used'
  floor: the row gives a floor price or a cost, so it is no product
  hidden_sheet: A hidden sheet is not imported
  scanned_page: This page is an image and has no text
  example: the template's example row
  hidden_row: a hidden row is not imported
  hidden_column: hidden column {column} is not imported
  struck_row: a row that is struck through is not imported
  struck_cell: what is struck through in column {column} is not imported
  step: '"{text}" is a surcharge and no tier, so it is kept as a passage'
warning:
  cell: '"{header}" is "{text}": {cause}. It is taken as unknown.'
  guessed_column: Column "{header}" is read as {field}. Please check.
  unread_column: Column "{header}" is left out. Choose its meaning if it is needed.
  rivals: 'Several columns look like {field}: "{used}" is read and "{left}" is not.'
  not_a_price_table: The table from row {row} lacks a name or a price column. It is imported as text and not quoted from.
  prices_in_text: Prices in running text are imported as text and not quoted from. Put them in a table to quote them.
  short_row: This row has fewer cells than the header. Check that nothing has shifted.
  tiers_named: '"{name}" has several tiers. Each is named with its speed or variant.'
  named_by_title: The table gives no full names. Products are named "{title}" and their tier.
  filled_down: Empty cells of "{header}" take the value above them.
  no_name: Row {row} has a price and no name, and is not imported.
  no_price: '{name} has no monthly or yearly price and will not be recommended.'
  not_applied: The words "{text}" are kept as a remark and change no quote.
  stray_fee: The one-off fee of "{name}" matches no product and is not quoted.
  unlabelled_speeds: '"{header}" does not label its two speeds. The lower is read as the uplink.'
  no_uplink: Only one speed is given and is read as the downlink. A line with an unknown uplink is not recommended where uplink matters.
  size_from_name: Speeds or days of storage come from product names. Please check.
  scenario_from_name: The scenario was inferred from the name or the title. Please check it.
  unknown_scenario: There is no scenario called "{text}".
  unknown_category: No scenario uses the category "{text}", so its products are not quoted.
  two_values: The details of {name} differ from those at {other}. The first stand.
  suspect: Some text may hold a floor price or an internal remark. No customer or model sees it until someone decides.
  ladder: One tier has several discounts. They are taken as what may be granted, and are not quoted.
  other_period: '"{text}" is not a price for a month, a year or two years, so it is only kept as a remark.'
  expired: A note says that the prices ended on {day}.
example:
  name: Example product 100M
  advantages: An invented example. Replace or delete this row
payment:
  monthly: monthly
  yearly: yearly
  two_year: two-yearly
question:
  period: No period is given for {headers}. What are these amounts?
  offer: '{headers} all look like prices. Which is quoted to customers?'
  repeated: One product has several prices under the same conditions ({places}). Which is quoted?
  expired: A note says that the prices ended on {day}. Do they still hold?
  checks: 'Some prices look wrong: {reasons}. Please check them against the file.'
  structure: A model proposed how to read this file. Please check the products and prices against it.
  unexplained: 'Some of the file was not understood and may change prices: {reasons}. Please check them against the file.'
  rest: 'Some more was guessed: {guesses}. Are these guesses right?'
  guess: '{text} (guess: {guess})'
  surcharge: Are the prices under "{label}" for a whole line, or charged on top of one?
  rate: Under "{header}", faster tiers cost less. Are these prices for each Mbps, or for a whole line?
  bands: '{reasons}. Is that right?'
  parts: '"{titles}" have the same speeds. Are they charges for one line?'
  noted_charge: A note says "{text}". Does every line pay this?
  discounts: The file has discounts for commitments of {terms} months. Do quotes apply them? Until you say so, they do not.
  regional: A note says "{terms}". Do quotes for those regions apply the discount? Until you say so, they do not.
  spread: 'The prices under {headers} are not for a month, a year or two years. Are they converted and quoted?'
choice:
  apart: No, each is a product
  always: Every line pays it; add it
  sometimes: Not always; keep it as a remark
  on_application: They must be applied for; quote the full price
  by_region: Anyone in those regions gets them
  discounted: Anyone who commits gets them
  spread: Convert it to a monthly or yearly price, with that commitment
  remark: Keep it as a remark
  monthly: Prices per month
  yearly: Prices per year
  two_year: Prices for two years
  whole_term: Sums for the whole term
  one_off: One-off prices
  not_prices: Not product prices; keep them as a document
  column: Quote "{header}"
  editions: They are editions, each a product
  sum: They are parts of one price; add them up
  first: The first
  last: The last
  expired: They have expired
  valid: They still hold
  hold: Do not quote them yet
  right: Checked; they may be quoted
  line: For a whole line
  surcharge: Charged on top
  per_mbps: For each Mbps
doubt:
  condition: '"{header}" is "{text}", so the condition of this price cannot be read'
  staged: The price for "{text}" holds only in some cases
  bands: '{name} is priced per Mbps, all of it at the rate of the band that its speed is in'
  per_mbps: It is priced per Mbps, and its speed cannot be read
unexplained:
  header: '"{words}" in the header "{header}" was not understood'
  cell: '"{text}" has another amount or a condition beside the price'
  column: The column "{header}" also looks like prices, and was not used
  note: '"{text}" may change what the prices mean'
  rows: Rows of one product differ by "{words}", which was not read as a condition
  order: '{slower} costs {low} yuan, yet {faster} costs {high}'
unknown_fee: '{item} is yet to be set, so the quote leaves out the one-off fee'
extra_address: extra IP
