comma: ", "
pause: ", "
semicolon: "; "
and: " and "
space: " "
money: "¥{amount}"
date: "{y}-{m:02}-{d:02}"
bracketed: "{text} ({aside})"
labelled: "{label}: {text}"
bullet: "· {text}"
categories: {线路: line, 无线覆盖: Wi-Fi, 云存储: cloud storage, 增值服务: add-on}

# What the message changed
leads: ["Sure. ", "Got it. ", "Understood. "]
entered: "Let's look at {scenarios}."
dropped: "I have taken {scenarios} off the list."
resumed: "Back to {scenario}."
resumed_with: "Back to {scenario}, where we had {values}."
recorded: "Noted: {values}."
recorded_each: "Noted: {needs}."
need: "{scenario} ({values})"
period_assumed: I have taken that amount as monthly; tell me if it is for a year.
totals_kept: "I am still counting {values} in all; tell me if that changes too."
invalid: "That figure for “{label}” does not look right, so I have left it out for now."
declined: No problem, you can add it at any time.
terms: "I will work it out with {terms}."
no_such_payment: "This plan has no price for {term}, so it stays on monthly payment."
no_discount: list prices
dedicated: a dedicated line
not_dedicated: a shared line
noted:
  customer: I have noted the customer's details.
  deadline: I have noted your timing; the schedule is confirmed after a site survey.
  preferred_carrier: I have noted your preferred carrier.
  site_link: Linking sites to each other needs its own design, so I am not quoting for it. Say “talk to a person” and a colleague will follow up.
assuming: "For now I am assuming {values}."
assuming_for: "For {scenario} I am assuming {values}."

# The quote
sizing: "You need {workings}."
sizing_each: "Each site needs {workings}."
sizing_named: "For {scenario} you need {workings}."
sizing_named_each: "For {scenario} each site needs {workings}."
needs:
  uplink_mbps: "{amount} Mbps up"
  downlink_mbps: "{amount} Mbps down"
  static_ips: "static IP × {amount}"
specs:
  uplink_mbps: "{amount} Mbps up"
  downlink_mbps: "{amount} Mbps down"
  static_ips: "static IP × {amount}"
  retention_days: "{amount} days"
  dedicated: dedicated
recommend: "I recommend:"
recommend_one: "I recommend {line}{one_off}."
line: "{name}: {monthly} a month"
line_many: "{name} × {quantity}: {unit} each, {monthly} a month"
prepaid: paid in advance; this is its monthly equivalent
total: "The total is {monthly} a month{one_off}."
total_all: "All your needs together come to {monthly} a month{one_off}."
total_partial: "The part that I can quote comes to {monthly} a month{one_off}."
one_off: ", plus a one-off fee of {amount}"
one_off_alone: "There is also a one-off fee of {amount}."
discount: "{off}% off"
discounted: "That is with {discount} the list price of {before} a month, subject to approval."
payments: {monthly: monthly payment, yearly: yearly payment, two_year: two-year payment}
paying: "With {term} it is {total}, or {monthly} a month."
paying_for_all: "{text} That covers all your needs."
paying_saves: "With {term} it is {total}, or {monthly} a month, which saves {saved}."
shared: "This one line can serve {scenarios}."
shared_saves: "This one line serves {scenarios}, which saves {saved} a month over separate lines."
advantages: "Why {product}: {advantages}."
upgrade: "The next step up is {name}, at {monthly} a month for that part of the plan."
already_best: This is already the top of our price list. For more, say “talk to a person” and a colleague will design it.
gap: "No {categories} product of ours meets this requirement, so I am not quoting for that part. Say “talk to a person” and a colleague will design it."
gap_still: "There is still no suitable {categories} product, so that part is not quoted."
standing_partial: "The quoted part stays the same, at {monthly} a month."
standing: "The plan stays the same, at {monthly} a month. I can put the quote together whenever you like."

# Budget and comparison
within_budget: "At {monthly} a month, the plan is within your budget."
over_budget: "At {monthly} a month, the plan is {over} over your budget of {budget}."
too_dear: I understand; the cost has to make sense.
ways_to_save: "Here is how you could pay less:"
ask_for_offers: Say “talk to a person” and a colleague will see what else can be done.
that_fits: That is within your budget.
nothing_fits: On monthly payment, this plan cannot be built within the budget.
only_smaller: "The best line within the budget is {name}, at {monthly} a month, but it does not meet your needs."
already_cheapest: This is already the lowest-priced set-up.
trade_off: "If you can accept {change}, {products} is enough, at {monthly} a month."
saves: "Against the {fee} a month that you pay now, you save {monthly} a month and {yearly} a year."
costs_more: "Against the {fee} a month that you pay now, this costs {monthly} more a month and {yearly} more a year."
costs_same: "That is the same as the {fee} a month that you pay now."
payback: "The savings cover the one-off fee in month {month}."
switch_now: With no contract running, you can switch at any time.
switch_at: "Your contract ends around {y}-{m:02}; it is best to have the new line ready by then and switch when it ends."
what_if: "With {changes}:"
what_if_dearer: "That is {amount} a month more than the current plan."
what_if_cheaper: "That is {amount} a month less than the current plan."
what_if_same_price: That is the same price as the current plan.
what_if_unchanged: This is only a what-if; your plan has not changed.

# Questions
verdict: "On {scenario}: {text}"
first_about: "First, about {scenario}:"
offered_later: "We will come to {scenarios} next."
offered_next: "Shall we look at {scenario} next?"
anything_else: Is there anything else that you need for your network?
clarify:
  choose: "Which of these is closest to what you need: {scenarios}?"
  vague: "Are you asking about {scenario}?"
  disagreement: "Just to check, do you want to talk about {scenario} now?"
  foreign_values: "You mentioned {values}. Do you also need a plan for {scenario}?"
  first_values: "You mentioned {values}. Would you like a plan for {scenario}?"
  back_and_forth: "We have moved between several needs. To keep them apart, shall we settle {scenario} first?"

# Products
described: "{name}: {prices}."
prices:
  monthly: "{amount} a month"
  yearly: "{amount} a year"
  two_year: "{amount} for two years"
  one_off: "a one-off fee of {amount}"
  no_one_off: no one-off fee
  contract: "a {months}-month contract"
expired: "{name}: its price expired on {day}, so I cannot quote it."
price_unlisted: "{name}: its price is not listed and has to be asked for separately."
unlisted: That product is not on our price list, so I cannot quote it.
claim_wrong: That is not the listed price. Here is the right one.
no_such_price: No product is listed at that price.
several: "Here is what they cost:"
cheaper_by: "{name} is the cheaper, by {amount} a month against {other}."
cheapest_of: "The cheapest of them is {name}."
equal_price: "{name} and {other} cost the same a month."
shelf: "These {kind} products are on sale:"
shelf_more: "There are {count} more. Tell me what you need and I will pick for you."
shelf_empty: "No {kind} product is on sale at the moment."
cheapest: "The lowest-priced {kind} product is:"
but_needs: "For your needs, though, I recommend {product}."
but_too_small: It does not meet your needs, though.

# Knowledge
from_faq: "The closest question that I have an answer to is “{title}”:"
from_untitled: "Our documents say:"
from_document: "On “{title}”, our documents say:"
unknown: I don't have that in my material, and I would rather not guess.
offer_person: Say “talk to a person” and a colleague will confirm it for you.

chat:
  idle:
    greeting: "Hello! I can plan and price {scenarios}. Tell me what you need."
    thanks: You're welcome! Come back whenever you need anything for your network.
    identity: "I am an automated sales assistant, not a person. I can plan and price {scenarios}. For a colleague, say “talk to a person”."
    help: "I can plan and price {scenarios}, and answer questions on installation, contracts and invoices. Just describe what you need."
    accept: All right. Tell me what you need first, and I will work out a plan.
    ok: "All right. Tell me when you need any of these: {scenarios}."
  selling:
    greeting: Hello, I'm here, and I still have everything you told me. Go on.
    thanks: You're welcome! If anything changes, tell me and I will work it out again.
    identity: I am an automated sales assistant, not a person. For a colleague, say “talk to a person”.
    help: You can add or change details, ask for the quote, compare products, or ask about installation, contracts and invoices.
    accept: Good, we will go with this plan. Reply “submit the lead” to register it, and we can arrange the site survey.
    ok: All right. Tell me if you want to change anything or see the full quote.
    unread: I could not tell what that figure refers to, so nothing has changed. If it should, please say what it counts.
out_of_scope: "Sorry, I can't help with that. I look after these business services: {scenarios}."
goodbye: Thank you for your time. Get in touch whenever you need us. Goodbye!
next_customer: The last customer's record is saved. Tell me about the next one.
continued: (Continuing from the last summary)

flow:
  details: "Before I submit it, I need the {fields}. If you don't have that yet, say “not sure”."
  review: "Please check what will be submitted:"
  lead:
    confirm: Shall I submit it? Reply “confirm” or “cancel”.
    run: Submitted. We will follow up shortly.
    cancelled: Nothing was submitted. The needs and the quote are still here.
  human:
    confirm: Shall I pass this conversation to a colleague? Reply “confirm” or “cancel”.
    run: Your request is logged, and a colleague can see the needs and the quote.
    cancelled: All right, let's carry on here.
  clear:
    confirm: Clear all the needs and the quote? Reply “confirm” or “cancel”.
    run: Cleared. Let's start again.
    cancelled: Nothing was cleared. The needs and the quote are still here.

summary:
  customer: Customer name
  contact: Contact details
  needs: Needs
  quote: Quote
  open: Still open
  notes: Notes
  next_step: Next step
next_steps:
  find_need: Contact the customer again to find out the need
  design: No product fits; ask a colleague for a custom design
  complete: Fill in the open details, then send the quote
  send_quote: Send the quote and book a site survey
  follow_lead: The lead is submitted; follow up the survey and the contract

# For the salesperson alone
note:
  unread: I did not understand “{words}”, so it is not recorded and has not changed the quote. Pick a reading below, or reword it.
  unread_answered: I am not sure that I understood “{words}”. The reply is a similar entry of the knowledge base and the quote is unchanged. Check it before sending.
  request: "The customer asks for this: {what}. It is not granted, and the quote is unchanged."
  request_monthly: Granting it takes the monthly fee from {now} to {then}.
  request_one_off: Granting it takes the one-off fees from {now} to {then}.
  request_below: "{below}, so it needs approval."
  request_needs_approval: It needs approval.
  request_above: That is not below the floor ({floor} a month in all), so you may decide.
  request_allowed: That is not below the floor, so you may decide.
  what_if_below: In this what-if, {below}, so granting it needs approval.
  below: "{product} is below its floor of {floor} a month"
  below_hidden: "{product} is below its floor"
  fee_waived: A one-off fee is waived
  floor: "{product} lists at {price} a month, and its floor is {floor}."
  floor_unlisted: "{product} has no floor on record. Ask your team lead before conceding."
  floor_total: The whole quote may go down to {floor} a month; it is now {now}.
  floor_discount: The deepest discount on everything without approval is {discount}. Trade it for a signing date or yearly payment.
  floors_hidden: Your team does not show floor prices. Give the price that you want, and this note will say if it needs approval.
  floors_no_quote: There is no quote yet. Give the need or a product's name to see its floor.
  approval:
    needed: "{why}, so the quote needs approval. Until then its files are marked as drafts."
    requested: Approval is requested ({why}). Do not confirm the price until your team lead answers.
    approved: "{by} approved this price. You may send it."
    refused: "{by} refused this price ({why}). Change it before sending."
    comment: "Comment: {comment}"
  lapsed: "{products} left the quote, and the price set for it has lapsed."
  undersized: "{product} was chosen by hand and is too small for the needs. Go back to the recommendation to fix it."
  undersized_for: "{product} was chosen by hand and is too small for the needs ({needs}). Go back to the recommendation to fix it."
  remarks: "Remarks on {product}: {remarks}"
  by_hand: "{product} is not in the price list. Its price was entered by hand."
  unquoted: The price list lacks {items}, so it stays on the deal as unquoted. Add it by hand once you have a price.
  tip: "Tip: {tip}"
  below_floor: "The discount takes {product} below its floor price of {floor} a month. Get approval before sending."
  one_off_unlisted: "The price list gives no one-off fee for {products}, so none is in the quote. Please check."
  gap: "The price list has no {categories} product that meets the {scenario} requirement."
  unlisted: "Not in the price list: {names}."
  unanswered: The knowledge base has no answer. The question is now on the team's to-do list.
  excerpt: This is an excerpt from a document. Check that it answers the question before sending.
  doubtful_source: "{source} has an amount or a promise that does not match the price list. Please check."
  lead_stored: You can follow it up on the Visits and leads page.
  visit: "Visit summary:\n{summary}"
  timed_out: The last conversation timed out and its summary is saved. This is a new one.
  blocked: "The model's reply failed the check, so the template is shown. {why}"
  fallback: "{why}, so rules and templates took over."
faults:
  timeout: The model timed out
  auth: The model's server refused the key (invalid, or out of credit)
  rate_limit: The model's server is rate-limiting (429)
  refused: The model's server refused the request (check the model's name and address)
  server: The model's server failed
  connection: The model's server cannot be reached
  cut: The model's reply was cut off
  nonsense: The model's reply was unusable
  paused: The model kept failing and is paused for a moment

# Periods, prices and attributes
periods: {1: a month, 3: a quarter, 6: six months, 12: a year, 24: two years, 36: three years, 60: five years}
months: "{months} months"
years: "{years} years"
a_month: "{amount} a month"
a_period: "{amount} for {period}"
outright: "{amount} once"
counted: "{name} × {quantity}"
attribute: "{label} {amount}"
attribute_lacking: not {label}

# Commands, and what they changed
command:
  requested: "The customer asks: {text}"
  hypothetical: "What if: {text}"
  alternative: "{what} ({monthly} a month)"
  refused: "“{what}” was not done: {why}."
  raise: "Need: {scenario}"
  drop: drop {scenario}
  invalid: invalid value for {label}
  forget: clear {label}
  remove_site: remove {site}
  scale: "{label} × {times}"
  operations: {set: "{text}", add: "add {text}", subtract: "take away {text}", per_unit: "{text} each", add_per_unit: "add {text} each"}
  commit: a contract for {period}
  region: prices for {region}
  discount: "{discount}"
  full: back to list prices
  price: at {price}
  amount_off: "{price} off"
  waive: no one-off fee
  waive_part: "{discount} the one-off fee"
  charge: the full one-off fee
  step_up: the next one up
  step_down: the next one down
  choose: choose {product}
  add_line: add {product}
  remove_line: remove {target}
  keep_existing: keep the existing {target}
  everything: every product
  quantity_set: "{target} × {quantity}"
  quantity_add: "{target} {quantity:+}"
  share: one shared line
  split: separate lines
  backup: a backup line
  no_backup: no backup line
  unlisted: "Unquoted: {target}"
  option: option {number}
  no_option: close the comparison
  approved: approved by {by}
  not_approved: refused by {by}
  facts:
    customer: Customer
    contact: Contact
    trade: Trade
    address: Address
    complaint: Complaint
    rival_offer: Rival offer
    deadline: Deadline
    next_step: Next step
    later_plan: Later plan
    preferred_carrier: Preferred carrier
    site_link: Linking sites
    other: Note
  topics:
    quote: Asks for the quote
    upgrade: Asks for the next one up
    cheaper: Asks for a cheaper way
    too_dear: Finds it too dear
    product: Asks about products
    cheapest: Asks for the cheapest
    story: Asks for a success story
    last_quote: Asks for the last quote
    knowledge: The customer's question
  help:
    advice: Give advice
    floor: Show the floor
    follow_up: Draft a follow-up
    recap: Draft a recap
    itemised: Itemise the quote
    comparison: Draft a comparison
    confirmation: Draft a confirmation
    draft: Draft a message
    shorter: Make it shorter
    formal: Make it more formal
    again: Put it another way
  flows: {lead: Submit the lead, human: Hand over to a colleague, clear: Clear everything}
  plain:
    recommend: Back to the recommendation
    request_approval: Request approval
    compare: Compare options
    undo: Undo
    accept: The customer agrees
    decline: No answer for now
    affirm: "Yes"
    deny: "No"
    chat: Small talk
    vague: Need to be confirmed
    unread: Not understood
    out_of_scope: Off topic
    end: End the conversation
change:
  added: Added {name}, {price}
  removed: Removed {name}
  replaced: "{old} → {new}, {price}"
  repriced: "{name}: {old} → {new} a month"
  one_off: "{name}: one-off fee {old} → {new}"
refusals:
  no_quote: there is no quote yet
  no_such_line: the quote has no such line
  several_lines: several lines match, so say which one
  not_listed: the price list lacks that product
  not_on_sale: that product has expired or has no price
  unconfirmed: that product's price is not yet confirmed on the knowledge page
  no_next_product: there is no further product in that direction
  over_cap: that is more than one line may take
  terms_not_sold: the price list has no price on those terms
  bad_amount: that amount makes no sense
  no_such_option: there is no such option
  nothing_to_undo: there is nothing to undo
  no_approval_needed: the price needs no approval
