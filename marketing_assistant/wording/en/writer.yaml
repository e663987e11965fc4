# What code adds to a reply that a model wrote, and to its note.
about: "about "
duties:
  total: "The plan is now {lines}, {price}."
  total_and_fee: "The plan is now {lines}, {price}, plus {fee} once."
  assumed: This assumes {values}.
  region: This assumes the prices for {region}.
  before_tax: That is before VAT.
  period_assumed: I have taken your figure as monthly.
  gap: None of our {categories} products meets this need, so that part is not quoted.
  unquoted: "{items} is not in this quote. I will check and come back to you."
  pending: This price is pending approval.
  refused: This price was not approved, so we cannot sign on it.
# Regular expressions that show that a reply already says it.
said_by:
  a_total: '(?:total|altogether|in all)\b[^.]{0,20}\d[^.]{0,12}(?:month|year)'
  fee: install|one-off|one-time|set-?up
  assumed: assum|estimat|based on|\bif\b|\bfrom\b
  before_tax: \bvat\b|tax
  period_assumed: month
  gap: not quoted|none of|separate|custom|beyond|no product
  undersized: not be enough|not enough|too small|tight|below|struggle
  unquoted: not in|separate|check|confirm
  pending: approval
  refused: approv
proposed: "The reply recommends: {what}. The quote has not changed: click to apply it, or go on from it."
adopted: "The quote now follows what the last reply recommended: {what}."
unsaid: "The reply differs from what was worked out, so check it before sending: {sentences}"
disputable: "Possibly: {why}. Check what each figure covers, for how many and how long. If it is right as it stands, give only true for it"
left_out: "{count} sentence(s) failed the check and were left out ({why}). Read the reply before you send it."
blocked: The model's reply failed the check ({why}), so a template was used.
fallback: "{why}. Rules and templates took over this turn."
misread: "{why}. One step ran without the model, so check what was recorded."
unanswered: The knowledge base has no source for this question. Check before you answer; it is on the list of open questions.
sources: "Sources: {sources}"
visit: "Visit summary:\n{summary}"
next_step: "Advice: {advice}"
no_message: "{file} is not valid: the customer's message no longer reaches the prompt, so the model would not see it"
