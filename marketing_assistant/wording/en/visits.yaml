everyones: The whole team's visits and opportunities. Each conversation is a visit.
own: Your visits and opportunities. Each conversation is a visit.
tabs: {visits: Visits, opportunities: Opportunities, customers: Customers, figures: Figures}
local_user: Local user

search: Search customers, contacts, scenarios, products or owners
filters: {owner: Owner, scenario: Scenario, stage: Stage, status: Status, period: Period, first: First day, last: Last day}
any: {owner: Any owner, scenario: Any scenario, stage: Any stage, status: Any status, period: Any time}
periods: {today: Today, week: Last 7 days, month: Last 30 days, quarter: Last 90 days, year: Last year, custom: Choose days}
count:
  visits: "Visits: {count:,}"
  opportunities: "Opportunities: {count:,}"
  customers: "Customers: {count:,}"
empty:
  visits: No visits yet. Every customer discussed on the chat page is listed here.
  opportunities: No opportunities yet. Name a customer and a need in a chat, or submit a lead, and it is listed here.
  customers: No customers yet. Name one in a chat, or import them from Excel.
  match: Nothing matches. Try other filters.
  figures: Nothing happened in this period.

columns:
  customer: Customer · owner
  needs: Needs
  quote: Quote
  status: Status · next step
  contacts: Contacts · address
  carrier: Current carrier
  opportunity: Opportunity · next step
no_needs: No need yet
no_quote: No quote
open: Open
ended: Ended
details: Details
follow: Update
open_chat: Open chat
summary: Visit summary
next_step: Next step
step_hint: "For example: site survey"
save: Save
stale: Someone has just changed or deleted this opportunity, so your change was not saved. Close this window to see the latest.

export: Export to Excel
too_many: An export holds at most {limit:,} rows. Narrow the list first.

charts:
  visits: Visits
  quotes: Quotes
  leads: Leads submitted
  unanswered: Unanswered questions
  disliked: Thumbs-down replies
  tokens: Tokens used
  scenarios: Visits by scenario
  funnel: Funnel
  lost: Reasons lost
  salespeople: Results by salesperson
  discounts: Largest discounts
notes:
  salespeople: These are the opportunities that began or ended in the period. The win rate is of those won or lost. Discounts count on open and won ones.
  visits: Conversations started
  quotes: "{amount} a month in all"
  leads: With handovers to a person
  unanswered: Times asked, if not yet dealt with
  disliked: Replies that sales staff marked as poor
  tokens: The model's input and output
latest: Only the latest {count} are listed.
funnel: {new: All, quoted: Quoted, following: Negotiated, won: Won}
results:
  owner: Owner
  customer: Customer
  stage: Stage
  count: Opportunities
  open: Open, monthly
  won: Won
  won_monthly: Won, monthly
  lost: Lost
  rate: Win rate
  monthly: Monthly
  discounted: Discounted
  conceded: Conceded, monthly
  "off": Share conceded
  total: Total
