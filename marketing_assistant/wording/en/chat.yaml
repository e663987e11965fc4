new: New conversation
untitled: Untitled
placeholder: Type what the customer said, or your own notes
welcome: What does the customer need?
welcome_help: "Send me the customer's words or your visit notes. I ask for the details, pick the products, work out the price and write a reply that you can send as it is. Or start from an example:"
mode_rules: Rules mode · no model
mode_rules_help: Everything works. With a model, added on the Settings page, it reads and words more freely.
mode_model: Model mode · {name}
mode_paused: Model unavailable · rules mode
samples: Includes samples with invented products and prices
thinking: Working on it…
show_all: Show all {count} turns in full
transcript: Show the transcript
copy: Copy reply
copied: Copied
sources: "Sources: {names}"
note: For you only; not copied to the customer

search: Search customers or text
is_open: open
is_ended: ended
list_more: Older conversations
none_yet: No conversations yet.
none_found: No conversation matches.

end: End session
more: More
needs_and_quote: Needs and quote
title: Name
rename: Rename
save_case: Save as a test case
case_help: Save this conversation as a case. After a change to a prompt or a scenario, the Evaluation page shows whether it still goes the same way.
case_saved: Saved as {name}. If a turn was misread, put the right answer in the case file.
delete_sure: I want to delete this conversation for good, with its saved case and any opportunity or customer record that comes from it alone
delete: Delete for good
confirm: Confirm
cancel: Cancel
next: Next

recommendation: Quote
what_if: What-if (the plan is unchanged)
comparison: Comparison
product: Product
quantity: Qty
monthly: Monthly
yearly: Yearly
one_off: One-off
total: Total
unquoted: "No {categories} product fits {scenario}, so that part is not quoted"
against_today: "{scenario}: against today"
saved_monthly: Saved a month
saved_yearly: Saved a year
extra_monthly: Extra a month
extra_yearly: Extra a year
payback: Payback
month: Month {month}
chart: Savings so far, by month
chart_caption: The bars are the running saving after one-off fees, {amount} by month 12.

needs: Needs
needs_empty: Once you describe a need, this shows what is known, what is still open, and the current quote.
in_focus: current
unfilled: open
assumed: assuming {value}
yes_no: {"True": "yes", "False": "no"}
over_budget: "{amount} a month over budget"
current_quote: Current quote
edit: Edit needs
save: Save and requote
drop: Remove “{scenario}” from the needs
submit_lead: Submit lead

summary: Visit summary
continue: Continue from this summary
ended_by:
  goodbye: The conversation has ended and its summary is saved. Your next message starts a new one.
  button: The conversation has ended and its summary is saved. Your next message starts a new one.
  next_customer: This customer's conversation has ended and its summary is saved. Your next message starts a new one.
  timeout: The conversation ended after a long silence, and its summary is saved. Your next message starts a new one.

customer: Customer
contact: Contact
draft: Awaits approval
unlisted: "Not in the price list, and not quoted: {items}"
per_period: {monthly: "{amount}/month", yearly: "{amount}/year", two_year: "{amount}/two years"}
works_out: "{amount} a month"
before_tax: VAT is added
unavailable: "Not on sale now, and left out: {products}"
all_sites: All sites
option_is_draft: An option needs approval, so the files are drafts. Choose one or close the comparison before sending.
with_tax: "{amount} a month with VAT"
one_off_total: "{amount} one-off"
contract_total: "{amount} over the {months}-month contract"
region: "Prices for {region}"
region_assumed: "Region not confirmed; prices for {region}"
total_moved: "Monthly total: {before} → {after}"
marks:
  pinned: chosen
  by_hand: entered by hand
  backup: backup line
  undersized: too small
  below_floor: below the floor price
  included: "{count} free"
  free_months: "{count} months free"
  waived: one-off fee reduced

undo: Undo
grant: "Grant: {what}"
did_you_mean: "Did you mean:"
yes_that: "Yes: {what}"
not_that: "No"
choose_option: Choose option {number}
close_options: Keep the quote as it is
rewrites: {shorter: Shorter, formal: More formal, again: Again}
request:
  title: "The customer asks for: {what}"
  now: A month now
  then: A month if granted
  line: "{name}: {each} each a month, against a floor price of {floor}"
  verdict:
    own: 'You may grant this. No price changes until you do.'
    approval: 'Granting this needs a team lead''s approval. No price changes until you grant it.'
    unknown: 'The price list sets no floor for this, so check the rules before you agree. No price changes until you do.'

dialogs:
  quote: Edit the quote
  needs: Edit the needs
  panel: Needs and quote
  approval: Ask for approval
  more: Manage this conversation
  picture: The quote as a picture
approval:
  short: {needed: Needs approval, requested: Waiting for the team lead, approved: Approved, refused: Approval refused}
  long:
    needed: The concession is beyond your authority. Until it is approved, the files are drafts and must not go out as an offer.
    requested: The outcome will appear in this conversation. Until then, the files are marked as drafts.
    approved: You may send this price. A lower one needs approval again.
    refused: Change the price, or ask again with a better reason. The files are still marked as drafts.
  lead: Team lead
  approve: Approve this quote
  ask: Ask for approval
  ask_again: Ask again
  reason: Reason
  reason_hint: For example, a rival is cheaper and the customer will sign for two years this week
  no_reason: Give a reason, so that the team lead can judge.
  send: Send to the team lead
  asked: "Approval requested: {reason}"
files:
  png: Picture
  pdf: PDF quote
  docx: Word proposal
  xlsx: Excel quote
  drawing: Drawing the picture…
  unsigned: The files lack your name or phone. Enter them in the sidebar.
  picture_help: On a phone, press and hold the picture to share it. On a computer, copy it and paste it into the chat app.
  save: Download the picture
