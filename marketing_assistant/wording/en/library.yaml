holds: "Products: {products:,} · FAQ entries: {faqs:,} · passages: {documents:,}. A change counts from the next message."
tabs: {import: Import, products: Products, review: To confirm, faq: FAQ, unanswered: Unanswered, search: Search test, sources: Sources, history: History}
counts: {products: "Products: {count:,}", faqs: "FAQ entries: {count:,}", documents: "Passages: {count:,}"}
kinds: {product: Product, faq: FAQ, document: Document}
working: Working…
saved: Saved. It counts from the next message.
edit: Edit
delete: Delete
discard: Discard changes
sure_to_delete: Delete “{name}”? You can undo this under History.
deleted: Deleted “{name}”.
stale: Someone has just changed or deleted “{name}”, so none of your changes were saved. Discard them to see the latest, then edit again.
no_match: Nothing matches.
source: Source
any_source: Any source
flaw: Flag
flag_on: "Yes"
flag_off: "No"
flaws: {expired: Expired, unconfirmed: Unconfirmed, no_category: No category, no_price: No price}

steps:
  upload: Upload what you have
  upload_help: Price lists, FAQ sheets and policy documents, as they are, one or several at a time.
  check: Check the preview
  check_help: Answer a few questions, and see what is new, repriced or gone. Nothing changes until you publish.
  publish: Publish
  publish_help: The next message is quoted at the new prices. History undoes a mistake.

import:
  upload: Upload files
  accepted: xlsx, xls, csv, docx, pdf, md or txt, up to 20 MB each
  template_help: "No price list yet? Start from the template:"
  template: "{suffix} template"
  template_name: price-list-template
  reading: Reading {name}…
  refused: Refused; nothing has changed
  discard: Leave out
  same_name: A source of this name exists. Publishing replaces all of it, with any edits made to it on this page. To keep both, clear the choice above.
  side_by_side: A source of this name exists. Both are kept, and the new one gets a number after its name.
  as_document: Import as a document, with no products or prices
  internal: Its text is internal and is never sent
  questions: "Questions for you: {count}. You can publish without answering, but their products are not quoted until confirmed."
  answered: All questions are answered. The next file of this layout gets the same answers.
  remembered: This is the answer given last time. You can change it.
  concerns: "Products concerned: {count:,}, such as {names}"
  doubts: Doubtful prices, not quoted until confirmed ({count:,})
  propose: Let the model find the structure
  drop_proposal: Drop the model's structure
  sent: The model gets headers and text, with every figure hidden. Code still reads the prices, and you confirm them.
  no_proposal: "The model gave nothing usable: {why}. The reading is as it was."
  replaces: Which older file does it replace?
  replaces_nothing: None; it is a new source
  columns: What each column means
  table: The file has several tables. Choose one to check
  no_header: (no header)
  guessed: check
  example: e.g. {text}
  no_example: This column is empty
  warnings: Warnings ({count:,})
  skipped: Rows skipped ({count:,})
  products: Products read ({count:,})
  passages: FAQ entries and passages read ({count:,})
  diff: Against what is published ({count:,})
  more: "{count:,} more are not listed."
  lacking: "Products without a category are never recommended, and this file has {count:,}. Fill them in at once, or double-click the table to do it one by one."
  lack_scenario: Scenarios for the {count:,} without one
  lack_category: Category for the {count:,} without one
  choose: Choose
  fill_in: Fill in all
  publish: Publish ({count})
  published: Published {names}. It counts from the next message.
diff:
  new: New
  repriced: Repriced
  changed: Changed
  gone: Gone
  overrides: Overrides
  new_faq: New FAQ entry
  changed_faq: Changed answer
  gone_faq: FAQ entry gone
  under: "{conditions}: {amounts}"
  row_new: "New price row: {row}"
  row_gone: "Price row gone: {row}"

review:
  waiting: Some items are left out of quotes and replies until you look at them under To confirm. {what}
  empty: Nothing is waiting. Doubtful prices and text that may be internal are listed here.
  doubtful: "Products with a doubtful price, which are not quoted: {count:,}"
  doubtful_help: Compare them with the file. Confirm what is right. Correct the rest under Products, or import the file again and answer its questions.
  only: Confirm only some
  confirm: Confirm ({count:,})
  confirmed: "Products confirmed: {count:,}. They are quoted from the next message."
  suspects: "Passages that may hold a floor price or an internal remark, withheld until you decide: {count:,}"
  decide: May this be sent to customers?
  withhold: Internal
  release: May be sent
  suspect: Withheld, may be internal
  internal: Internal

samples:
  mark: Sample, invented
  with_publish: Remove the samples too, so that invented prices and policies stay out of replies
  remove: Remove the samples
  sure: Remove all sample products, FAQ entries and documents? Your own files stay, and you can undo this under History.
  removed: The samples are removed.

products:
  search: Search product names
  flawed_only: Flagged only
  save: Save changes
  unsaved: Your changes are not saved yet, and are lost if you leave this tab.
  help: Each row is one price, and rows of one name are one product under different terms, regions or quantities. Double-click a cell to edit it, click the last row to add one, or tick rows and press Delete. Money is in yuan and speed in Mbps; an empty cell is unknown. Flagged products are never recommended.
  name_taken: There is already a product called “{name}”. Choose another name, or edit that row.
  additions: Added products

faq:
  search: Search questions and answers
  add: Add an entry
  edit: Edit the entry
  question: Question (one way of asking it on each line)
  answer: Answer (sent to the customer as it is)
  internal: Internal, so never sent to a customer or a model
  every_scenario: Every scenario
  template: FAQ template
  template_help: "Questions of policy are answered only from what you write, which also gives a proposal its schedule and service terms. Fill in the template and import it; blank rows are skipped:"
  phrasings: "Other phrasings: {count}"
  empty: No FAQ entries yet. Add one, or import a sheet with a question and an answer column.

unanswered:
  help: Questions to which the assistant said that it did not know, the most frequent first. A question leaves once you write an answer or import something that answers it.
  empty: No open questions. Those that the assistant cannot answer are listed here.
  times: Asked {count}×, last on {at}
  answer: Answer
  dismiss: Dismiss
  dismissed: Dismissed “{name}”.

trial:
  search: Type what a customer might ask, and press Enter
  help: Type a question to see what the assistant finds, and whether it would answer.
  verdicts:
    faq: The assistant would answer with this FAQ entry, word for word
    documents: The assistant would answer from these, and cite them
    playbook: The assistant would answer from the playbook
    unknown: The assistant would say that it does not know, and promise to check
  unknown_help: No FAQ entry or document is close enough. A product's price and details are another matter, and come straight from the catalogue.
  match: match {score:.2f}
  hits: Search hits. Scores run from 0 to 1 and only rank; the match decides whether to answer.
  no_hits: The search found nothing.
  page: page {number}

encoder:
  title: Pretrained encoder (optional)
  fetch: Download and use
  fetch_help: Downloads a multilingual model from Hugging Face (MiniLM, about 480 MB, and about 1 GB more memory), which runs on this machine. It helps where your own documents are asked about in other words.
  fetch_done: The encoder is in use.
  remove: Stop and delete
  remove_help: It is in use. It runs on this machine and sends nothing out.
  remove_done: The encoder is deleted.

sources:
  help: Each imported file is a source. Of two products with one name, the later import stands.
  empty: The knowledge base is empty. Upload a price list under Import.
  replace: Replace
  replace_title: Replace “{name}”
  replace_help: Choose the new file, of any name. You see a preview before anything is replaced.
  export: Export
  text: Text
  withhold: Mark all of it internal
  release: Stop treating all of it as internal

history:
  help: The latest {count} changes can be undone. Undoing an earlier one undoes those after it too.
  empty: No changes yet. Imports, edits and deletions are listed here, and can be undone.
  actions: {samples: "Loaded the samples {names}", publish: "Imported {names}", edit: "Edited {names}", confirm: "Confirmed prices of {names}", remove: "Deleted {names}"}
  replacing: "{done}, in place of {names}"
  undo: Undo
  undo_from: Undo from here
  sure: Undo these changes? They cannot be redone.
  undone: "Changes undone: {count}."
  stale: Someone has just changed the knowledge base, so undoing stopped. Close this window to see the latest history.
