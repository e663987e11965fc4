everyones: The whole team's customers. Naming a customer in a chat makes a record.
own: Your customers. Naming a customer in a chat makes a record.
search: Search names, trades, contacts or addresses
nameless: No name yet
per_month: "{amount}/month"
weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
all: All customers
open_record: Customer record
details: Details
fields:
  name: Customer
  other_names: Other names
  owner: Owner
  trade: Trade
  contacts: Contacts
  addresses: Addresses
  carrier: Current carrier
  contract_end: Contract ends
  facts: Remembered
hints: {contacts: "One to a line, such as: Ms Wang 13800000000", addresses: One to a line, facts: One to a line}
facts:
  complaint: Complaint
  rival_offer: Rival offer
  deadline: Deadline
  next_step: Next step
  later_plan: Later plan
  preferred_carrier: Preference
  site_link: Site link
  other: Note
no_facts: Rival offers, complaints and deadlines from the chat are kept here.
ends_on: Ends on {day}
contract_ends: "the current contract ends in {y}-{m:02}"
sections: {opportunities: "Opportunities ({count})", versions: "Quote versions ({count})", visits: "Conversations ({count})"}
version: "{number}, version {version}"
download: Download
similar: "This may be the same customer: {names}. If it is, merge the records."

stages: {new: Finding the need, quoted: Quoted, following: Negotiating, won: Won, lost: Lost, closed: Closed}
steps:
  new: Find out the need and quote
  quoted: Contact the customer and book a site survey
  person: The customer is waiting for a person; call soon
  following: Follow up the survey and the contract
  won: Arrange the installation
  lost: Nothing more to do
  closed: Nothing more to do
no_opportunity: No opportunity yet
submitted: Submitted
wants_person: Asked for a person
only_added: The amount is only what was added after the win
deal: Needs and quote
amount: Monthly amount (yuan)
step_day: Day
steps_help: Empty a step's text to mark it as done.
will_freeze: Saving freezes the amount and the quote. Later business becomes a new opportunity.
won_unapproved: This quote's concession has not been approved. Ask for approval or change the price in the conversation before marking it won.
frozen: The amount and the quote of a won opportunity cannot change. If it was marked by mistake, an admin can move it to another stage.
lost_reason: Reason lost
reason_hint: Choose one, or type your own
lost_reasons: [Too dear, A rival won, Still under contract, No coverage, Need withdrawn, No answer]

start_chat: Start a chat
add: New customer
add_follow_up: Add a follow-up
edit: Edit
merge: Merge
merge_help: The chosen record becomes part of “{name}”, with its contacts, opportunities and conversations. Its name is kept as another name. A merge cannot be undone.
merge_with: Choose the record to merge in
merge_now: Merge them
merged: The two records are merged.
hand_over: Hand over
hand_over_listed: Hand over all listed
hand_over_help: "Customers to hand over: {count}. Their conversations, reminders and open opportunities go with them. What was won or lost stays in the former owner's figures."
new_owner: New owner
hand_over_now: Hand them over
handed_over: "Customers handed to {name}: {count}."
delete: Delete
delete_help: This deletes the record for good, with its opportunities ({opportunities}), conversations ({conversations}) and quote versions ({versions}), and any cases saved from those conversations. Earlier backups still hold them.
delete_sure: I am sure. This cannot be undone.
delete_now: Delete for good
import: Import from Excel
import_help: The sheet needs a column of customer names. A customer who has a record already is added to, not made twice.
template: Customer template
import_file: Choose an Excel or CSV file
import_counts: "New customers: {new}. Known customers that are added to: {known}."
import_now: Import them
imported: "New customers: {new}. Added to: {known}."

colleagues: This is {name}'s conversation, and you can only read it. Taking it over also makes the customer and their other conversations yours.
take_over: Take over

today:
  title: Today
  count: "{count} to do"
  nothing: Nothing is due today
  open_list: Today ({count})
  later: Later follow-ups ({count})
  more: "{count} more"
  open: Open
  draft: Draft a message
  done: Done
  tomorrow: Tomorrow
  drafting: Draft a follow-up message
  kinds:
    approved: Approved
    refused: Approval refused
    person: Waiting for a person
    follow_up: {past: "Follow-up {days} d overdue", today: Follow up today, ahead: "Follow up in {days} d"}
    quote: {past: "Quote expired {days} d ago", today: Quote expires today, ahead: "Quote expires in {days} d"}
    contract: {past: "Rival contract ended {days} d ago", today: Rival contract ends today, ahead: "Rival contract ends in {days} d"}

resume:
  words: (yes|ok|please)?(continue|resume|carryon)((with)?the(last|earlier)(deal|quote))?(please)?
  button: Continue the last deal
  continued: (Continuing from the last summary)
  question: Shall we continue with the plan from last time?
  ended: The last conversation timed out and its summary is saved. This is a new one.
  timed_out: "Last time: {deal}. Reply “continue” to go on with that deal. Otherwise this is a new customer."
  known: "This customer has an earlier deal: {deal}. Reply “continue” to go on with it. Otherwise this is a new need."
  other: "This customer also has an earlier deal: {deal}. It opens from the customer's record."

export:
  visits: [Time, Customer, Conversation, Contact, Owner, Needs, Quote, Monthly (yuan), One-off (yuan), Conversation status, Stage, Next step, Notes]
  opportunities: [Time, Customer, Contact, Owner, Needs, Quote, Monthly (yuan), One-off (yuan), Conceded monthly (yuan), Stage, Next step, Due, Reason lost, Submitted, Closed]
  customers: [Customer, Trade, Contacts, Address, Current carrier, Contract ends, Notes, Next step, Due, Owner]

not_found: This customer cannot be found. The record may have been deleted or merged, or it is a colleague's.
read_only: This is a colleague's conversation. Take it over to change it.
changed: The quote has just changed, so nothing was saved. Look at the latest one and try again.
no_quote: This conversation has no quote yet.
no_name: Give the customer's name.
name_taken: There is already a customer called “{name}”. If it is the same one, open or merge that record. If not, add something to the name, such as the district.
merge_itself: A record cannot be merged with itself.
long_field: “{start}…” is too long. A field holds at most {limit} characters.
no_step: Say what the step is.
no_reason: Choose or type the reason why it was lost.
negative: The amount cannot be negative.

sheet:
  headers:
    name: [Customer, Customer name, Company, Company name, Account]
    trade: [Trade, Industry]
    contacts: [Contact, Contacts, Contact name]
    phones: [Phone, Mobile, Telephone]
    addresses: [Address, Addresses]
    carrier: [Current carrier, Carrier]
    contract_end: [Contract ends, Contract end]
    facts: [Notes, Note]
    next_step: [Next step]
    due: [Due, Follow-up date]
    owner: [Owner, Salesperson]
    ignored: ["No."]
  days: {contract_end: Contract ends, due: Due}
  follow_up: Contact the customer
  unusable: This file cannot be read. Use an xlsx, xls or csv file of at most {megabytes} MB. Saving it again in Excel or WPS may help.
  no_header: No customers were found. The header needs a column called “Customer”, with one customer to a row below it.
  too_many: One import holds at most {limit:,} customers. Split the file.
  no_name: Row {row} has no customer name, and is left out.
  too_long: Row {row} has a cell that is too long, and is left out.
  bad_owner: In row {row}, the owner “{name}” has no account or is not you, so the row is left out. If the column names the customer's people, call it “Contact”.
  bad_day: In row {row}, “{cell}” is not a year, a month and a day. It is kept as a note.
