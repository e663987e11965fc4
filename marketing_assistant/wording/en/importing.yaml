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
skipped:
  total: A row of totals
  no_name: No product name
  withdrawn: '{name} is no longer sold'
  repeated: '{name} is also at {other}; the rows are joined'
  half_faq: The question or the answer is missing
  repeated_question: '"{question}" is repeated; the earlier answer is used'
  floor: Text about floor prices is kept out of the knowledge base
  hidden_sheet: A hidden sheet is not imported
  scanned_page: This page is an image and has no text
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
  hidden_row: A hidden row ({text}) is imported too.
  filled_down: Empty cells of "{header}" take the value above them.
  no_name: Row {row} has a price and no name, and is not imported.
  no_price: '{name} has no monthly or yearly price and will not be recommended.'
  assumed_monthly: '"{header}" states no period and is read as monthly.'
  own_period: A cell of "{header}" states another period and is read as {field}.
  second_price: '"{header}" differs from the price in another column and is not used.'
  fees_added: '"{header}" is added to the other one-off fees.'
  shared_fee: The one-off fee of {amount} yuan comes from a separate row or note ({title}).
  stray_fee: The one-off fee of "{name}" matches no product and is not quoted.
  one_price_for_tiers: '{name} has several tiers and one price, which each tier gets.'
  unlabelled_speeds: '"{header}" does not label its two speeds. The lower is read as the uplink.'
  symmetric: Only one speed is given. It is read as both uplink and downlink.
  no_uplink: Only one speed is given and is read as the downlink. A line with an unknown uplink is not recommended where uplink matters.
  size_from_name: Speeds or days of storage come from product names. Please check.
  scenario_from_title: The scenario is inferred from the title "{title}". Please check.
  scenario_from_name: Scenarios are inferred from product names. Please check.
  category_from_name: Categories are inferred from names and speeds. Please check.
  unknown_scenario: There is no scenario called "{text}".
  unknown_category: No scenario uses the category "{text}", so its products are not quoted.
  two_values: '{field} of {name} differs from {other}. The earlier value is used.'
  odd_yearly: The yearly price of {name} is out of line with its monthly price. Please check.
  odd_floor: The floor price of {name} is above its monthly price. Please check.
example:
  name: Example product 100M
  advantages: An invented example. Replace or delete this row
