title: Edit the quote
start: Quote a product
sections: {lines: Lines, add: Add, terms: Terms, sites: Sites, options: Options}
busy: Pricing…
unchanged: Nothing was changed.
no_lines: The quote has no products yet. Describe a need in the chat, or pick a product under “Add”.
search: Type to search
listed_at: listed at {amount} a month
floor: floor price {amount}
replace: Replace with
product: Product
quantity: Quantity
each: {monthly: Each (yuan a month), yearly: Each (yuan a year), two_year: Each (yuan for two years)}
each_once: One-off fee (yuan each)
discount: Share of the price to pay
discount_hint: 90 is 10% off
waive: Waive the one-off fee
backup: Add a backup line
save: Save
remove: Remove
existing: They have their own
recommend: Back to the recommendation
share: Share one line
split: Use separate lines
drop_unquoted: Drop {item}

payment: Payment
payments: {monthly: Monthly, yearly: Yearly, two_year: Every two years}
commitment: Commitment (months)
region: Region
dedicated: Dedicated lines only
whole_help: A concession on the whole quote. Fill in one of the three; it replaces any earlier one.
total: {monthly: Total (yuan a month), yearly: Total (yuan a year), two_year: Total (yuan for two years)}
"off": {monthly: Take off (yuan a month), yearly: Take off (yuan a year), two_year: Take off (yuan in two years)}
waive_all: Waive all one-off fees
withdraw: Withdraw all concessions

add: Add to the quote
by_hand: Not in the price list? Enter it by hand
by_hand_help: With no price, it is kept as an unquoted request.
item: Name
add_by_hand: Enter
site: Site
any_site: None in particular
unnamed_site: Unnamed site
counted_sites: "Sites that have no name yet: {count}. A new name goes to one of them. To have more sites, raise their number in the needs."
site_need: The new site's need
site_name: Site name
site_hint: For example, the warehouse
add_site: Add the site
option_help: Set another option beside the quote. The quote stays as it is until one is chosen.
option_line: The line to change
add_option: Add the option

bad_discount: “{typed}” is not a discount. Type 90 for 10% off, or 100 for the full price.
unclear_discount: Is “{typed}” what they pay or what comes off? Type the share to pay, such as 85, or write 15% off.
price_or_discount: Change either the price or the discount, not both.
one_concession: Fill in only one of the discount, the total and the amount off.
no_product: Pick a product first.
no_name: Give the item a name.
is_listed: The price list has “{product}”. Pick it above, then change its price under “Lines”.
no_site_name: Give the site a name.
