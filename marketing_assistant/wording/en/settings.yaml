lead: Changes here apply to the whole team.
tabs: {team: Team and quotes, examples: Corrections, model: Model, dialogue: Dialogue, files: Playbook, accounts: Accounts, backup: Backup}
save: Save
saved: Saved, and in force for everyone.
ranking: An environment variable that is set wins over this page, and its field is locked. What you save here is kept in the database, for all colleagues and commands.
locked: Decided by the environment variable {variable}. To change it here, unset that and restart.
broken: The chat is paused because {why}. Correct the file under Playbook, or restore an earlier version.
reload: Read the data folder again

in_use: In use
rules_mode: Rules mode
no_model: No model is set. Rules and templates do the understanding, the quotes and the replies.
providers:
  none: No model
  openai: OpenAI
  azure: Azure OpenAI
  deepseek: DeepSeek
  qwen: Qwen (Alibaba Cloud)
  ollama: Ollama (self-hosted)
  vllm: vLLM (self-hosted)
  other: Another OpenAI-compatible server
fields:
  team_name: Team or company name
  team_logo: Logo
  quote_terms: Terms of a quote
  quote_valid_days: A quote holds for (days)
  default_region: Default region
  show_floors: Sales staff see floor prices
  waiver_needs_approval: Waiving a one-off fee needs approval
  time_zone: Time zone
  provider: Provider
  base_url: URL
  model: Model name
  api_key: API key
  model_timeout: Model timeout (seconds)
  fusion: How rules and the model work together
  idle_seconds: End a conversation after this much silence (minutes)
hints:
  team_name: It heads every quote and proposal.
  team_logo: PNG or JPG, up to 5 MB
  quote_terms: Printed on every quote, one to a line.
  quote_valid_days: A product that expires sooner shortens it.
  default_region: Used where prices vary by region and the customer's is not known. If empty, the dearest is used.
  show_floors: If off, sales staff see only whether a price needs approval. Team leads always see floors.
  waiver_needs_approval: A quote below a floor price always needs approval.
  time_zone: Pages, exports and dates such as "next Wednesday" follow it.
  model_timeout: If the model stays silent for this long, a template replies.
  idle_seconds: Ending stores a visit summary, from which it can be continued.
key:
  unreadable: The stored key cannot be decrypted, most likely because the data was restored without secret.key. Enter the key again.
  none: It is never shown again. A self-hosted model usually needs none.
  kept: Leave it empty to keep the stored key.
  moved: The URL has changed. The stored key is not sent there, and saving deletes it. Type a key if one is needed.
  hidden: Set, and not shown
  forget: Delete the stored key
test: Test the connection
testing: Calling the model…
invalid:
  team_name: The name must be text.
  team_logo: The picture cannot be read. Use a PNG or JPG of at most 25 megapixels.
  quote_terms: The terms must be text.
  quote_valid_days: A quote must hold for at least a day.
  default_region: The region must be text.
  show_floors: It is either on or off.
  waiver_needs_approval: It is either on or off.
  time_zone: There is no such time zone.
  provider: There is no such provider.
  base_url: The URL must start with http:// or https://, and have no spaces, password or query.
  model: The model name must be text.
  api_key: The key has spaces or non-ASCII characters in it. Copy it again.
  model_timeout: The model timeout must be above 0 seconds.
  idle_seconds: The idle timeout must be above 0 minutes.
  fusion: There is no such fusion mode.
fusion:
  rules_first: {name: Rules first, means: The model is asked only when the rules cannot read a message. Fewest calls.}
  model_first: {name: Model first, means: The model reads every message. The rules stand in when it fails.}
  combined: {name: Combined (recommended), means: No call when the rules explain the whole message. Otherwise both count.}
tokens:
  title: Token counts
  estimated: They are a cautious estimate until you download tiktoken's vocabulary (1.7 MB, from openaipublic.blob.core.windows.net).
  download: Download the vocabulary
  downloading: Downloading…

remove_logo: Remove the logo
without_effect: "These files are kept, but have no effect in this version. Move what you need into the current files:\n{names}"
partly_read: "These files are from an earlier version and are kept. The words that they add still count, but their old rules and the keys in brackets do not:\n{names}"
no_products: "{name} has no products of its own yet, so only lines with no scenario can be quoted. In the knowledge base, add {name} to the scenarios of its products."
name_taken: "{name} is already a name or an alias of the scenario {other}. Price lists tell scenarios apart by name, so choose another."
confirm_removal:
  scenario: Remove this scenario. Open conversations lose this need and its quote; ended visits and leads keep them.
  file: Remove this file.
playbook_files: {objections: Objections, rivals: Rival offers, stalls: Stalls and closing, service: Service, coaching: Coaching}
scenario_form:
  noun: What is counted (in Chinese)
  unit: Its measure word
  assumed: How many to assume until told
  mbps_each: Bandwidth for each (Mbps)
  direction: It uses the
  downlink_mbps: downlink
  uplink_mbps: uplink
  examples: How customers ask for it (one sentence a line; a dozen work well)
  more: Once it is saved, its file can take more slots, equipment and sizing rules.
  add: Check and add
  incomplete: Give the name, what is counted and its measure word.
  written:
    means: a network for {name}
    opener: The customer needs {name}, with {assumed} {noun}
    label: "{noun}"
    question: How many {noun} are there?
examples:
  help: Messages of the last 30 days for which a salesperson picked a reading, or undid one. Once accepted, they teach the local reader. Dismiss those where she only changed her mind.
  list: List the proposed examples
  none: No examples are proposed.
  picked: "“{text}” means: {meant}"
  undone: "“{text}” should not change the quote"
  accept: Accept the selected
  dismiss: Dismiss the selected
  training: Training the reader again, which takes some seconds…
checklist:
  title: Getting started ({done}/{count})
  price_list: Import your own price list in place of the invented samples
  faq: Answer the common questions, such as on installation and invoices (there is a template)
  team_name: Enter the team's name, which heads every quote
  model: Connect a model (optional; replies get much better)
  dismiss: Do not show again
kinds:
  playbook: {name: Playbook, help: "It answers common questions and objections with no model. asks are ways of saying it, reply goes to the customer, and advice is for the salesperson. The team's own FAQ outranks it."}
  strategies: {name: Strategies, help: "The model words its replies from strategy and examples. Tips are for the salesperson, and never reach the customer."}
  scenarios: {name: Scenarios, help: "What each scenario asks, and how it is sized. Products join a scenario through the price list's 适用场景 column."}
  prompts: {name: Prompts, help: "Each file is one layer, as a Jinja template. Keep the | data filter on messages and passages, so that they stay data."}
  other: {name: Other, help: "Slots that all scenarios share, word lists and price list columns. These rarely need a change."}
prompts: {reply: Reply, understand: Understanding, agent: Open questions}
layers:
  deal: This turn
  commands: Commands
  quote: Current quote
  prices: Prices
  format: Output format
  repair: Repair
  next-step: Next step
  basics: Basic policy
  remarks: Remarks
  role: Role
  task: Task
  products: Products
  strategy: Strategy
  reasoning: Reasoning
  examples: Examples
  needs: Needs
  follow-up: Follow-up
  constraints: Constraints
  scenarios: Scenarios
  rules: Rules
  slots: Slots
  pending: Pending question
  candidates: Candidates
  history: History
  message: Message
  system: Instructions
  question: Question
  tools: Tools
file: File
contents: Contents
origins: {shipped: As shipped, edited: Edited, folder: From the data folder, new: New file}
unsaved: Unsaved changes
check_and_save: Check and save
checking: Trying the draft on every scenario and prompt…
unchanged: Nothing has changed.
discard: Discard
discarded: The unsaved changes are discarded.
history: History
version: Version {number} · {at} · {author}
this_machine: local user
withdrawn: all edits withdrawn
is_current: This is the text in force.
would_change: "Restoring it makes these changes:"
restore: Restore this version
restored: Version {number} is restored.
reset_file: Go back to the shipped file
reset_done: The shipped file is back. Your edits are still in the history.
remove_file: Remove this file
remove_done: Removed.
add_scenario: Add a scenario
scenario_name: Name
scenario_id: Identifier (lower-case letters, digits and underscores)
bad_id: An identifier starts with a lower-case letter, and has up to 40 lower-case letters, digits and underscores.
id_taken: There is already a scenario called {intent}.
too_long: A file may have at most {limit} characters.
changed_meanwhile: Someone changed {file} while you were editing. Copy your text, then press Discard to see theirs.
not_utf8: "{file} is not UTF-8, and must be saved as UTF-8 and read again"
unknown_names: "{file} is not valid: there is no variable {names}. It may use {known}"
not_as_data: "{file} is not valid: the customer's words must pass through the | data filter, or the model may take them as instructions"
preview:
  title: Preview the prompts
  help: Checks the draft, and lists each layer that the model would get, with its tokens. No model is called and no conversation is affected.
  message: If the customer says
  run: Check and preview
  valid: The draft is valid.
  unused: This message does not use this prompt.
evaluate:
  title: Before and after
  help: Runs the evaluation cases on the files in force and on the draft, and lists the turns that are fixed or broken.
  run: Run both
  with_model: Call the model (slower, and uses tokens)
  prompts_need_model: Prompts change no result unless the model is called.
  before: "In force: {done} / {total}"
  after: "Draft: {done} / {total}"
templates:
  strategies: |
    strategy: []  # points for the model, a sentence each
    examples: []  # such as {{customer: what they say, reply: a good answer}}
    tips: []      # for the salesperson alone
