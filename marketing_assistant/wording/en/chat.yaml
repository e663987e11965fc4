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
more_title: Manage this conversation
needs_and_quote: Needs and quote
title: Name
rename: Rename
save_case: Save as a test case
case_help: Save this conversation as a case. After a change to a prompt or a scenario, the Evaluation page shows whether it still goes the same way.
case_saved: Saved as {name}. If a turn was misread, put the right answer in the case file.
delete_sure: I want to delete this conversation and its lead for good
delete: Delete for good
confirm: Confirm
cancel: Cancel
next: Next

recommendation: Recommendation
what_if: What-if (the plan is unchanged)
comparison: Comparison
product: Product
quantity: Qty
monthly: Monthly
yearly: Yearly
one_off: One-off
total: Total
next_up: "Next step up: {product}, {monthly} a month"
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
per_month: "{amount} a month"
edit: Edit needs
edited: (Edited the needs card)
scenario: Scenario
payment: Payment
discount: Price to pay (% of list)
dedicated: Dedicated lines only
save: Save and requote
drop: Remove {scenario}
submit_lead: Submit lead
download_docx: Word
download_xlsx: Excel
file_name: quote

summary: Visit summary
continue: Continue from this summary
ended_by:
  goodbye: The conversation has ended and its summary is saved. Your next message starts a new one.
  button: The conversation has ended and its summary is saved. Your next message starts a new one.
  next_customer: This customer's conversation has ended and its summary is saved. Your next message starts a new one.
  timeout: The conversation ended after a long silence, and its summary is saved. Your next message starts a new one.
