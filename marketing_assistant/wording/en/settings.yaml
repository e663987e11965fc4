lead: Changes here apply to the whole team.
tabs: {model: Model, dialogue: Dialogue, files: Playbook, accounts: Accounts}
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
  provider: Provider
  base_url: URL
  model: Model name
  api_key: API key
  model_timeout: Model timeout (seconds)
  fusion: How rules and the model work together
  idle_seconds: End a conversation after this much silence (minutes)
hints:
  model_timeout: If the model stays silent for this long, a template replies.
  idle_seconds: Ending stores a visit summary, from which it can be continued.
key:
  none: It is never shown again. A self-hosted model usually needs none.
  kept: Leave it empty to keep the stored key.
  moved: The URL has changed. The stored key is not sent there, and saving deletes it. Type a key if one is needed.
  hidden: Set, and not shown
  forget: Delete the stored key
test: Test the connection
testing: Calling the model…
invalid:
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

kinds:
  strategies: {name: Strategies, help: "The model words its replies from strategy and examples. Tips are for the salesperson, and never reach the customer."}
  scenarios: {name: Scenarios, help: "What each scenario asks, and how it is sized. Products join a scenario through the price list's 适用场景 column."}
  prompts: {name: Prompts, help: "Each file is one layer, as a Jinja template. Keep the | data filter on messages and passages, so that they stay data."}
  other: {name: Other, help: "Slots that all scenarios share, word lists and price list columns. These rarely need a change."}
prompts: {reply: Reply, understand: Understanding, agent: Open questions}
layers:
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
start_draft: Start editing
bad_id: An identifier starts with a lower-case letter, and has up to 40 lower-case letters, digits and underscores.
bad_title: Give the scenario a name, without double quotes or backslashes.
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
  scenarios: |
    name: "{name}"
    means: "a network for {name}"
    opener: "The customer asks about {name}"
    # Other names that price lists and customers use
    aliases: []
    # Ways of asking for it, which train the classifier
    examples:
      - "We want {name}"
      - "What network does {name} need"
    # Asked in this order: slots from below, or common ones from slots.yaml
    ask: [terminals, budget]

    slots:
      terminals:
        kind: count
        label: {{zh: 终端数, en: Terminals}}
        echo: {{zh: "{{value}}台终端", en: "{{value}} terminals"}}
        question: {{zh: 一共有多少台终端？, en: "How many terminals are there?"}}
        split: true
        words: {{nouns: [终端, "terminals?"], units: [台]}}

    sizing:
      # What stands in until the customer says
      assume:
        terminals: {{value: 5}}
      # The least that each site's line must offer
      line:
        - of: downlink_mbps
          formula: terminals * 10
          shown: "{{terminals}} × 10 Mbps"
