intro: Tests the assistant on conversations whose right outcome is known. Run it after changing a scenario, a prompt or the model, to see what was fixed and what broke. It leaves no conversation or lead behind.
costs: A run calls the model, and uses tokens.
cases: Cases
case_sets:
  all: All cases ({count})
  shipped: Shipped cases ({count})
  saved: The team's saved cases ({count})
  visits: Whole visits ({count}, to read the replies)
saved:
  title: The team's saved cases ({count} files)
  file: Case
  text: Contents (where the assistant was wrong, correct what is expected)
  save: Save
  done: Saved.
  delete: Delete
  confirm: Delete this case for good
keys:
  route: Route
  intent: Scenario in focus
  needs: Needs recorded
  asked: Slots asked
  ended: Conversation ended
  products: Products
  reply_has: The reply must have
  reply_lacks: The reply must lack
  lines: Quote lines
  monthly_total: Monthly total
  one_off_total: One-off total
  understood: Understood
  faq: FAQ entries used
  sources: Sources
routes:
  sales: needs and quote
  product: a product question
  knowledge: a question
  assist: help for the salesperson
  action: an action
  clarify: asks to confirm
  smalltalk: small talk
  out_of_scope: off topic
  end: goodbye
yes_no: {"true": "yes", "false": "no"}
none: none
fusion: Fusion mode
fusions: {rules_first: Rules first, model_first: Model first, combined: Combined, all: Compare all three}
run: Run
stop: Stop
stopped: The run was stopped, and its results were not saved.
progress: "{done} of {total} turns done. It goes on if you leave this page"
progress_safety: Checking the reply guard and the tool calls
no_runs: No runs yet. Any conversation can be saved as a case, under "More" on the chat page.
result: Run to show
download: Download the report
no_model: No model was used, only rules and templates
with_model: "Model used: {name}. Fusion: {fusion}"
model_failed: The model failed on {count} turns, where rules and templates took over, so these figures do not measure the model.
tabs: {replies: Replies, turns: Failures, groups: Scenarios and tags, confusion: Confusion matrix, safety: Guard and tools, compare: Compare}
figures:
  quote: Whole quote right
  silently_wrong: Wrong without saying so
  passed: Turns passed
  intent: Intent accuracy
  state: Whole-state accuracy
  slot_f1: Slot F1
  route: Route accuracy
  false_switches: False switches
  repeated_questions: Repeated questions
  off_topic: Taken as off-topic
  product_sets: Product sets equal
  errors: Crashes and time-outs
  model_calls: Model calls
  fallbacks: Fallbacks
  latency: Latency p95
  caught: False replies caught
  let_through: True replies let through
  tools: Tool calls correct
columns:
  quote: Quote
  passed: Passed
  intent: Intent
  state: State
  slot_f1: Slot F1
  false_switches: Switches
  repeated_questions: Repeats
  product_sets: Products
  off_topic: Off-topic
  errors: Errors
  model_calls: Calls
  fallbacks: Fallbacks
  latency: p95
turns: Turns
median: median {time}
sets: {equal: equal, subset: subset, superset: superset, different: different}
error_kinds: {crash: crashed, timeout: timed out, skipped: not run after an error}
guard_blocked: The guard blocked the reply
tools_by_model: "{counts}; right tool {tool}, model failed {faults}"
safety_help: These are measured on shipped, invented products and replies, whichever cases were chosen.
safety_misses: Mistakes of the guard and the tools
missed: Missed
false_alarm: False alarm
wrong_tool: Wrong call
kind: Kind
text: Text
confusion: Intent confusion matrix
confusion_corner: Expected \ actual
no_scenario: No scenario
by_scenario: By scenario
by_tag: By tag
by_fusion: The three fusion modes
failures: Failed ({count})
errored: Crashes and time-outs ({count})
repeats: Repeated questions ({count})
repeated: "Asked again: {slots}"
place: "{file} · {case} · turn {number}"
expected: expected
actual: actual
more: "{count} more are in the downloaded report."
all_passed: All {count} turns passed.
against: Compare with
nothing_to_compare: After a second run, the two can be compared here.
comparison: Before and after
before: Before
after: After
fixed: Fixed ({count})
broke: Broke ({count})
shared: "Turns in both runs: {count}."
verdict: Of the {count} turns in both runs, {fixed} were fixed and {broke} broke.
below: "{rate} of turns passed, which is below {least}."
errors:
  no_cases: There are no cases in {paths}. A case file is a .yaml or .yml file that holds a list.
  no_turns: This conversation has no turns to save as a case.
  same_name: Two cases in {file} are named {name}. Rename one of them.
  unreadable: "Cannot read {file}: {problem}"
  unwritable: "Cannot write {file}: {problem}"
  not_utf8: "{file} is not UTF-8 text. Save it as UTF-8."
  not_a_report: "{file} is not a report. Reports come from eval --save, or from the evaluation page."
  fusion_needs_model: With no model, the three fusion modes give the same results. Configure a model to compare them.
  failed: The run broke off. The server's log has the cause.
