everyones: The whole team's visits and leads. Each conversation is a visit.
own: Your visits and leads. Each conversation is a visit.
tabs: {visits: Visits, leads: Leads, figures: Figures}
local_user: Local user

search: Search customers, contacts or notes
filters: {owner: Owner, scenario: Scenario, kind: Kind, status: Status, period: Period, first: First day, last: Last day}
any: {owner: Any owner, scenario: Any scenario, kind: Any kind, status: Any status, period: Any time}
periods: {today: Today, week: Last 7 days, month: Last 30 days, quarter: Last 90 days, year: Last year, custom: Choose days}
count:
  visits: "Visits: {count:,}"
  leads: "Leads: {count:,}"
empty:
  visits: No visits yet. Every customer discussed on the chat page is listed here.
  leads: No leads yet. Submit a lead or ask for a person in a chat, and it is listed here.
  match: Nothing matches. Try other filters.
  figures: Nothing happened in this period.

columns: {customer: Customer · owner, needs: Needs, quote: Quote, submitted: Quote as submitted, status: Status · next step}
no_needs: No need yet
no_quote: No quote
open: Open
ended: Ended
kinds: {lead: Lead, human: Handover}
statuses: {new: New, following: In progress, won: Won, closed: Closed}
steps:
  lead: Contact the customer and book a site survey
  human: The customer is waiting for a person; call soon
  following: Follow up the survey and the contract
  won: Arrange the installation
  closed: Nothing more to do
details: Details
follow: Update
open_chat: Open chat
summary: Visit summary
as_submitted: "{kind} as submitted on {at}"
status_of: "{kind} status"
next_step: Next step
step_hint: "For example: site survey on Wednesday morning"
save: Save
stale: Someone has just changed or deleted this lead, so your change was not saved. Close this window to see the latest.
long_step: The next step can be at most {limit} characters long.

export: Export to Excel
too_many: An export holds at most {limit:,} rows. Narrow the list first.
export_columns: [Time, Customer, Conversation, Contact, Owner, Needs, Quote, Monthly (yuan), One-off (yuan), Conversation status, Lead status, Next step, Notes]

charts:
  visits: Visits
  quotes: Quotes
  leads: Leads
  unanswered: Unanswered questions
  disliked: Thumbs-down replies
  tokens: Tokens used
  scenarios: Visits by scenario
  statuses: Leads by status
notes:
  visits: Conversations started
  quotes: "{amount} a month in all"
  leads: With handovers to a person
  unanswered: Times asked, if not yet dealt with
  disliked: Replies that sales staff marked as poor
  tokens: The model's input and output
latest: Only the latest {count} are listed.
