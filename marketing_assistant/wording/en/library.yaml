holds: "Products: {products:,} · FAQ entries: {faqs:,} · passages: {documents:,}. A change counts from the next message."
tabs: {import: Import, products: Products, faq: FAQ, unanswered: Unanswered, search: Search test, sources: Sources, history: History}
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
flaws: {expired: Expired, no_scenario: No scenario, no_category: No category, no_price: No price}

steps:
  upload: Upload what you have
  upload_help: Price lists, FAQ sheets and policy documents, as they are, one or several at a time.
  check: Check the preview
  check_help: See how each column was read, and what is new, repriced or gone. Nothing changes until you publish.
  publish: Publish
  publish_help: The next message is quoted at the new prices. History undoes a mistake.

import:
  upload: Upload files
  choose_files: Choose files
  drop: or drop them here. xlsx, xls, csv, docx, pdf, md or txt, up to 20 MB each
  not_uploaded: Not uploaded. The file may be too large
  template_help: "No price list yet? Start from the template:"
  template: "{suffix} template"
  template_name: price-list-template
  reading: Reading {name}…
  refused: Refused; nothing has changed
  discard: Leave out
  same_name: A source of this name exists. Publishing replaces all of it, with any edits made to it on this page.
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
  diff: Against the catalogue ({count:,})
  more: "{count:,} more are not listed."
  lacking: "Products without a scenario or a category are never recommended, and this file has {count:,}. Fill them in at once, or double-click the table to do it one by one."
  lack_scenario: Scenarios for the {count:,} without one
  lack_category: Category for the {count:,} without one
  choose: Choose
  fill_in: Fill in all
  publish: Publish ({count})
  published: Published {names}. It counts from the next message.
diff: {new: New, repriced: Repriced, gone: Gone, overrides: Overrides}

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
  help: Double-click a cell to edit it, click the last row to add one, or tick rows and press Delete. Money is in yuan and speed in Mbps; an empty cell is unknown. Flagged products are never recommended.
  name_taken: There is already a product called “{name}”. Choose another name, or edit that row.
  additions: Added products

faq:
  search: Search questions and answers
  add: Add an entry
  edit: Edit the entry
  question: Question (one way of asking it on each line)
  answer: Answer (sent to the customer as it is)
  every_scenario: Every scenario
  phrasings: "Other phrasings: {count}"
  empty: No FAQ entries yet. Add one, or import a sheet with a question and an answer column.

unanswered:
  help: Questions to which the assistant said that it did not know, the most frequent first. Write an answer, and it is used from then on.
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
    unknown: The assistant would say that it does not know, and offer a person
  unknown_help: No FAQ entry or document is close enough. A product's price and details are another matter, and come straight from the catalogue.
  match: match {score:.2f}
  hits: Search hits. Scores run from 0 to 1 and only rank; the match decides whether to answer.
  no_hits: The search found nothing.
  page: page {number}

sources:
  help: Each imported file is a source. Of two products with one name, the later import stands.
  empty: The knowledge base is empty. Upload a price list under Import.
  replace: Replace
  replace_title: Replace “{name}”
  replace_help: Choose the new file, of any name. You see a preview before anything is replaced.
  export: Export

history:
  help: The latest {count} changes can be undone. Undoing an earlier one undoes those after it too.
  empty: No changes yet. Imports, edits and deletions are listed here, and can be undone.
  actions: {samples: "Loaded the samples {names}", publish: "Imported {names}", edit: "Edited {names}", remove: "Deleted {names}"}
  undo: Undo
  undo_from: Undo from here
  sure: Undo these changes? They cannot be redone.
  undone: "Changes undone: {count}."
  stale: Someone has just changed the knowledge base, so undoing stopped. Close this window to see the latest history.
