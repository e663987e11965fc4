comma: ", "
pause: ", "
semicolon: "; "
and: " and "
space: " "
money: "¥{amount}"
date: "{y}-{m:02}-{d:02}"
bracketed: "{text} ({aside})"
labelled: "{label}: {text}"
bullet: "· {text}"
categories: {线路: line, 无线覆盖: Wi-Fi, 云存储: cloud storage, 增值服务: add-on}
stop: .
day: "{m}/{d}"

# Needs and quotes
need: "{scenario} ({values})"
old_contract: What if the contract with our current carrier has not ended?
no_discount: list prices
dedicated: a dedicated line
not_dedicated: a shared line
one_size_down: 'a smaller size'
assuming: 'For now I am assuming {values}.'
needs:
  uplink_mbps: "{amount} Mbps up"
  downlink_mbps: "{amount} Mbps down"
  static_ips: "static IP × {amount}"
specs:
  uplink_mbps: "{amount} Mbps up"
  downlink_mbps: "{amount} Mbps down"
  static_ips: "static IP × {amount}"
  retention_days: "{amount} days"
  dedicated: dedicated
  symmetric: '{amount} Mbps each way'
line: "{name}: {monthly} a month"
line_many: "{name} × {quantity}: {unit} each, {monthly} a month"
prepaid: paid in advance; this is its monthly equivalent
total: "The total is {monthly} a month{one_off}."
total_all: "All your needs together come to {monthly} a month{one_off}."
total_partial: "The part that I can quote comes to {monthly} a month{one_off}."
one_off: ", plus a one-off fee of {amount}"
discount: "{off}% off"
discounted: 'That is after a concession on the list price of {before} a month.'
payments: {monthly: monthly payment, yearly: yearly payment, two_year: two-year payment}
paying: "With {term} it is {total}, or {monthly} a month."
paying_saves: "With {term} it is {total}, or {monthly} a month, which saves {saved}."
shared: "One line can serve {scenarios}."
shared_saves: "One line serves {scenarios}, which saves {saved} a month over separate lines."
gap: "We have no standard {categories} product of this size, so I will have a colleague design that part before I quote it."
trade_off: 'With {change}, it would be {products}, at {price}.'
saves: "Against what you pay now, you save {monthly} a month and {yearly} a year."
saves_a_year: 'That is {yearly} a year less than you pay now.'
saves_even_more: 'Paid yearly it is {total}, and you save {saved} a year.'
saves_yearly: 'Paid yearly it is {total}, which is {saved} a year less than you pay now.'
costs_same: That is about what you pay now.

# How a reply opens
dropped: "I have taken {scenarios} off the list."
resumed: "Back to {scenario}."
resumed_with: "Back to {scenario}, where we had {values}."
invalid: 'Could you check the figure for “{label}” for me?'
invalid_money: 'Could you give “{label}” as an amount in yuan?'
totals_kept: "I am still counting {values} in all; tell me if that changes too."
declined: No problem. I will go by what is typical, and we can change it at any time.
apology: 'I am very sorry about the fault. I will report it now, find the cause and keep you informed.'
refused:
  terms: This plan has no listed price for {terms}. If you need it, I will ask.
  concession: I need to check on the price before I promise anything.
  product: I need to check the price of that one, and will tell you as soon as I have it.
  no_next: There is no further plan in that range.
  other: Let me check that change with you first. For now the plan stays as it is.
  too_short: The shortest contract for this plan is {shortest}. I would have to ask about {terms}.
noted:
  unlisted: "We have no standard product for {items}, so it is not in this quote. I will ask whether we can supply it and at what price."
  site_link: Linking sites to each other needs its own design, so it is not in this quote. I will have a colleague work it out.
  approval: I will ask for approval of this price and tell you as soon as I hear.
  not_approved: 'I am sorry: I asked, and that price was not approved. I will look for another way to save and quote again.'
  later_plan: I am leaving later plans out for now. Tell me when the time comes and I will adjust it.
  address: I have the address, and will check the coverage there.
  deadline: "I have noted {when}, and will confirm whether we can meet it once I have checked the schedule."
  call_back: "I will get back in touch {when}. Ask me anything in the meantime."
  anything: 'I have noted that and will allow for it. Send me the address, and I will check the line and see the site.'
  requirement: 'I have noted that. I will check whether the quoted products can do it, and put it in the plan.'
  no_hurry: No hurry, take your time.
  will_wait: I will keep the plan for you. Give me some notice when you want it, and ask me anything meanwhile.
  confers: Of course, talk it over. I can send a summary or a formal quote, and answer any question.
  briefly: I see.
  installation: 'I will tell the installer: {wishes}.'
  thanks: Thank you!
  lightly: 'For light use {product} will do, at {price} a month.'
  will_survey: 'I would like to see this on site, and adjust the plan if need be. Which day suits you?'
  recheck: 'I will check the plan and the price against your needs, and send them to you to confirm.'
  ok: 'Very well.'

# The plan and its price
basis:
  given: For {given}
  described: From what you describe
  assumed: "Assuming {assumed} for now, "
  uplink: "you need about {amount} Mbps up, so "
  uplink_each: "each site needs about {amount} Mbps up, so "
  meanwhile: assuming {assumed}
  usual_area: 'a typical floor area'
leads:
  recommended: {one: "{basis}I recommend {name}, at {price}.", many: "{basis}I recommend:"}
  estimate: {one: "{basis}I would suggest {name}, at {price}.", many: "{basis}I would suggest:"}
  changed: {one: "Certainly. That makes it {name}, at {price}.", many: "Certainly. That makes it:"}
  priced: {one: "{name} is {price}.", many: "The plan comes to:"}
  remaining: {one: "That leaves {name}, at {price}.", many: "That leaves:"}
  undone: {one: "We are back to {name}, at {price}.", many: "We are back to the earlier plan:"}
  conceded: {one: "I can offer {name} {how}: {price}.", many: "I can offer this {how}:"}
  applying: {one: "I will ask to offer {name} {how}, which would be {price}.", many: "I will ask to offer this {how}:"}
  approved: {one: "Good news, the price is approved: {name}, at {price}.", many: "Good news, the price is approved:"}
  accepted: {one: "Thank you! We will go with {name}, at {price}.", many: "Thank you! We will go with this plan:", brief: "Thank you! That is settled: {plan}"}
  standing: {one: "Your plan is {name}, at {price}.", many: "Your plan is:"}
  what_if: {one: "With {changes}, it would be {name}, at {price}.", many: "With {changes}, it would be:"}
  switched: {one: "With {name} it would be {price}.", many: "With that change it would be:"}
  keeping: {one: "If you keep your {changes}, it is just {name}, {price}.", many: "If you keep your {changes}, it is:"}
  next_up: {one: "The next step up is {name}, at {price}.", many: "The next step up would be:"}
  last: {one: "On {day} I quoted {name}, at {price}.", many: "On {day} I quoted:"}
  draft: {one: "Plan: {name}, at {price}.", many: "Plan:"}
  same_speed: {one: "{faster} At today's speed it is {name}, {price}.", many: "{faster} At today's speed it is:"}
  resized: {one: "{basis}: {name}, {price}.", many: "{basis}:"}
plan:
  total: "The total is {price}."
  total_partial: "This part comes to {price}."
  one_off: plus a one-off fee of {amount}
  in_all: so the first payment is {amount}
  waived: with the one-off fee waived
  at_once: 'paid at once'
  named: 'That is for {name}.'
  before: down from {monthly}
  pending: " (subject to approval)"
  at_discount: at {discount}
  at_offer: at a special price
  backup: "{name} (backup)"
  included: included with the line
  some_included: "{count} included with the line"
  tax: With tax it is {monthly} a month{one_off}.
  tax_one_off: ", and {amount} once"
  tax_over_contract: With tax it is {total} over the contract.
  no_tax: That is before VAT.
  region: prices for {region}
  longer: "A longer contract costs less: {prices}."
  longer_each: "{monthly} a month for {period}"
  free_months: "{products} comes with {months} free months within the contract."
  dearer: "That is {amount} {per} more than the current plan."
  cheaper: "That is {amount} {per} less than the current plan."
  same: That is the same price as the current plan.
  once_less: 'The one-off cost is {amount} less than before.'
  once_more: 'The one-off cost is {amount} more than before.'
  at_site: '{name} at {site}'
  existing: 'You keep your existing {categories}, so it is not included.'
  cheaper_apart: 'One line for everything needs a larger plan. Separate lines cost less, at {monthly} a month.'
  saves_on: "That saves {saved} on {term}."
  warning: 'Please note that {text}.'
  undersized: '{products} is on the small side for your use, and may fall short at busy times'
  slower: '{products} is slower than the speed that you named'
  own_customer: The one-off fee is for a new installation. As you are with us already, I will check whether it applies.
  contract: The contract is for {period}.
  contract_with_tax: The contract is for {period}, and prices include VAT.
  installed: "{name} (already in use)"
  a_year: "{total} a year"
  some_tax: "{products} is before tax."
  assumed_region: These are the rates for {region}.
  no_cameras: with the cameras extra
  cameras_if_wanted: 'with the cameras extra (from {amount} each)'
  guessed_area: with the devices estimated for {area}
  cameras_extra: 'with the cameras extra ({cameras})'
  cameras: '{count} of {product} at {amount} each come to {total}'
  one_camera: 'one {product} at {amount}'
  saved: That is {monthly} a month less than before, or {yearly} a year.
  whole_term: On {term}, {period}{fees} comes to {total}.
  lacks_ips: '{products} has fewer static IPs than you need'
  falls_short: '{products} falls short of what you asked for'
  added: The new part of that is {price}.
per: {monthly: a month, yearly: a year, two_year: over two years}
unchanged:
  enough_all: 'The same plan is enough for that, still at {price}.'
  partial: 'The quoted part stays at {price}.'
  measured: That is enough, so it stays at {price}.
  what_if: With {changes}, the plan stays the same, at {price}.
gap_still: "The {categories} part still awaits its own design."
needs_area: The number of access points depends on the floor area. Send me that or a floor plan and I will price it.
undecided: The speed is still to be chosen. Which would you like?
in_use: 'You have {name}. Tell me how your use will grow, and I will see whether it is enough.'
rates:
  line: lines start at {price} a month ({product})
  each: '{product} is {price} a month each'
  text: 'As a guide, {rates}.'
  lead: 'We have plans for {scenarios}.'
lost: Understood, and thank you for your time. If you need anything later, just let me know.
advantages: 'Why this one: {advantages}.'
already_best: This is already our largest standard plan. For more, I will have a colleague design one.
signing:
  send: Please send me {details}, and I will prepare the contract.
  ready: I will prepare the contract and book the installation.
  customer: the company's full name
  address: the address
  contact: a phone number
  done: I will see to the installation and keep you posted.
story:
  fits: 'Others in your trade use it: {story}.'
  same: "Yes: {story}, with {product}."
  other: "Here is one example: {story}, with {product}. I will look for one from your own trade."
  none: I will look for a customer like you and send you their story.

# Sums from the deal
totals:
  included: 'The line comes with {count} of {product} at no charge.'
  each: '{product} is {price} a month each, so {count} come to {total} a month.'
  basis: 'It follows from your use: {workings}. Hence {plan}.'
  second_year: 'The second year has no one-off fee, and is {total} at today''s prices.'
  per_head: 'At {price}, shared among {count}, it is about {each} a month each.'
  ahead: 'With {term} it is {total}'
  works_out: '{monthly} a month'
  running: "With {term}, {period} comes to {total}"
  committed: 'On a contract for {period} it is {monthly} a month, or {total} in all'
  with_one_off: ', or {total} with {extras}'
  fee: 'the one-off {amount}'
  cameras: '{cost} for {count} of {product}'
  first: 'The first payment{whole_month} is {amount}'
  one_off: "You pay {price}. The one-off fee of {amount} is charged only at the start."
  no_one_off: "You pay {price}, and there is no one-off fee."
  one_off_unknown: "You pay {price}. I will confirm whether there is a one-off fee."
  site: "{site}: {price}."
  per_site: 'Each site averages {each}. All {count} come to {price}.'
  site_year: 'Paid yearly, each site comes to {total} in the first year.'
  per_day: 'At {price}, it is about {daily} a day.'
  contract: "The contract is for {period}."
  could_share: 'One line can serve it all, on a larger plan at {monthly} a month. Separate lines come to {apart}.'
  one_line: 'Yes, {product} is enough for all of it.'
  partial: without the part that needs its own design
  ips: 'The plan has {count} static IPs.'
  tax_included: All prices include VAT.
  pending: This price is subject to approval.
  average: That averages {monthly} a month.
  against_today: 'Today you pay {today} over {period}. With us, on {term}, it is {ours}, {gap}.'
  less: 'which saves {amount}'
  more: 'which is {amount} more'
  net: 'With one-off fees of {one_off} it is {total}, {gap}.'
  whole_month: ", for a whole month,"
  versus: 'That {other} saves {saved} on {term}, which comes to {total} over {period}.'
  after_that: After that it is just {price}.
  with_cameras: With the cameras it is {total}.
  unsold: There is no price for {term}.
  counted_in: 'Yes, the price is for {plan}.'
  added: 'The new part alone, on {term}, is {price}'
commitments:
  heading: "{name}, by commitment:"
  free: "{months} months free"
  volume: "{product} is cheaper in quantity: {price} singly, {tiers}."
  tier: "{price} each from {count}"
  heading_one: "{name}:"
  free_within: The free months fall within the commitment, and do not extend it.
  none_free: No free months are listed for that. I can ask, but cannot promise any.
  reached: At {count}, the quote already has that price.
  short: The quantity counts by product, and {count} is short of {least}. I would have to ask for that price on fewer.
  standard: "The standard price of {product} is {standard} a month. Yours is {price}, about {discount}."
options:
  heading: "Here they are side by side:"
  numbered: "Option {number}: {text}"
  one: "{name}, at {price}."
  apart: "They differ by {amount} {per}."
  closing: Which do you prefer?
  joined: 'One shared line'
  separate: 'Separate lines'
  cheaper: '{label} would cost less. {gap}'
  ways_of_wiring: 'One line is simpler to run, and separate ones do not affect each other.'
  ahead: On {term} it is {total}.
  ahead_in_all: On {term} it is {total}, or {in_all} with the one-off fees.
  apart_ahead: Paid at once, {period} differs by {amount}.
  saves: 'That saves {saved} on today over {period}, before one-off fees.'
last_quote:
  none: I will look up the last quote and send it to you.
  valid: "That quote is valid until {day}."
  lapsed: That quote has expired, so I will check it against today's prices.

# Budgets and bargaining
request:
  works_out: ", or {monthly} a month"
  meets_rival: On price alone, our {product} on {term} is {price}, which is no higher than theirs.
  fee: I understand. The {amount} is charged only once. I will ask whether it can be waived, and let you know.
  that_too: 'I will ask about {wish} too.'
  yearly: "What I can offer today is yearly payment: {total} a year, which saves {saved}."
  two_year: "What I can offer today is two years paid at once: {total}, which saves {saved}."
  will_ask: I will ask whether there is any room on the price.
  least: 'The smallest is {product}, at {price} a month.'
  yearly_is_less: Paying yearly saves some more.
  standing: '{name} is {price}.'
  whole_plan: The whole plan
  must_ask: I cannot promise {wish} myself, so I will ask and tell you as soon as I hear.
  will_try: Let me work out {wish} and see what I can do.
  met: That stays within the {wish} that you named.
  less: '{price} off'
  waiver: a waiver of the one-off fee
  would_you_sign: If I can do that, are you ready to go ahead?
  any_more: For anything lower I would have to ask.
  name_a_price: Tell me the price at which you would go ahead, and I will make the case.
  beats_it: 'That is less than the {wish} you asked for. Would paying that way suit you? If not, I will ask.'
ways_to_save: "Here is how you could pay less:"
way_to_save: There is a way to pay less. {way}
ways:
  yearly: "Paid yearly it is {total}, which saves {saved}."
  two_year: "Two years paid at once is {total}, which saves {saved}."
already_cheapest: This is already the lowest-priced plan that is enough for your use.
budget:
  within: "That is within your budget of {budget}."
  yearly_fits: "Paid yearly it is {total}, or {monthly} a month, which fits."
  ahead_fits: 'Paid yearly it is {price}, which fits.'
  over_named: "The {scenario} part is {over} over your budget of {budget}."
  nothing_fits: To fit the budget we would have to cover less. Tell me what matters most and I will price that first.
  longer_fits: On {period} it is {monthly} a month, which is within it.
  cost: 'On {term}, it is {price}'
  of: '{name}: {cost}'
  price: '{price}{fees}'
  with_fees: " with the one-off fees"
  with_cameras: ' with the cameras and one-off fees'
  spare: which is within your {limit}, with {gap} to spare.
  exact: which is exactly your {limit}.
  short: which is {gap} over your {limit}.
  not_monthly: Paid monthly it would be {total}, which is over.
  fewer_cameras: 'That sum covers the {count} cameras that matter most, at {price}.'
  will_ask: 'I will ask about the difference, though I cannot promise it. If anything can wait, I will price it without that.'
period_assumed: I have taken your amount as monthly.
switch:
  now: With no contract running, you can switch at any time.
  soon: Your contract ends soon, so I suggest checking the coverage now to have the new line ready.
  later: Your contract has a while to run. We can settle the plan now and start near its end, so that you do not pay twice.

# Questions
ask_situation: What line and speed do you have now, and how many people use it?
about: 'About {scenario}: {text}'
questions:
  budget_after_price: Does that price suit your budget?
  same_speed: Do you want the same speed as today, or more?
  any_speed: Do you need a particular speed?
  lead: A little more detail will help me get the plan right.
  budget_too: Tell me if you have a budget in mind.
  by_usage: How many people and devices are online at your busiest? Or name a speed, if you have one in mind.
  same_room: Are they all in one room, or how many rooms are there?
  devices_each: Is it one device to a room? How many stream at once, at most?
  devices_here: How many devices stream at once, at most?
  where:
    has_cameras:
      cameras: How many cameras do you have now?
      resolution: What resolution are your cameras? A photo of the label will do.
    lodging:
      users: How many people are online when you are full?
      area_m2: How large is the building, in square metres, and how many floors has it?
      video_meetings: Do guests often join video calls?
    teaching:
      users: How many people are online at once, at most?
      area_m2: How large are the classrooms and offices together, in square metres?
      video_meetings: Do you run live online classes?
    open_to_the_public:
      users: With visitors, how many people are online at your busiest?
      area_m2: How large an area needs a signal, in square metres?
      video_meetings: Besides everyday use, do you often make video calls?
    new_premises:
      carrier: Is this a new line, or is there one from another carrier?
      current_fee: If you have had a line before, what did it cost a month?
      contract_months_left: Is any earlier contract still running?
next_step: If that suits you, send me the address and I will check the coverage.
next_step_no_line: 'If that suits you, I will set it up.'
offered_next: "Shall we look at {scenario} next?"
anything_else: I have noted that. What would you most like to improve about your network?
clarify:
  choose: "Which of these is closest to what you need: {scenarios}?"
  vague: "Are you asking about {scenario}?"
  disagreement: "Just to check, do you want to talk about {scenario} now?"
  foreign_values: "You mentioned {values}. Do you also need a plan for {scenario}?"
  first_values: "You mentioned {values}. Would you like a plan for {scenario}?"
  back_and_forth: "We have moved between several needs. To keep them apart, shall we settle {scenario} first?"
  jump: "With {changes} it is {monthly} a month. That is quite a change: shall I make it?"
  unread: I want to be sure that I have that right. Could you tell me a little more?
  which: We can do that. Would you prefer {scenarios}? If unsure, tell me what it is for and I will choose.
  cause: Tell me what line you have and what it is for, and I will fit a plan to the problem.

# Products
described: "{name}: {prices}."
prices:
  monthly: "{amount} a month"
  yearly: "{amount} a year"
  two_year: "{amount} for two years"
  contract: on a contract for {period}
  before_tax: before VAT
  includes: including {products}
  per_unit: " (per {unit})"
  daily: about {amount} a day
  average: '{amount} a month with {term}'
product:
  for_count: For your {count}, that is {price}.
  apart: They differ by {amount} {per}.
  apart_each: 'They differ by {amount} each.'
  apart_for_count: Each differs by {amount} {per}, so your {count} differ by {total}.
  equal_price: They cost the same a month.
  together: '{plan} comes to {price}.'
  shared_or_not: "{shared} is shared and may vary at peak times; {dedicated} is yours alone, which is why it costs more."
  does_not_fit: "{pack} does not go with {line}. The least line that takes it is {parent}."
  merit: "{product}: {merit}."
  will_check: I will check your exact question against the specification.
  whole_plan: The whole plan is {price}.
  ips: '{product} comes with {count} static IPs.'
  no_ips: '{product} has no static IP.'
  more_ips: 'More can be added with {pack}, at {price} a month each.'
  no_pack: 'None can be added to it, so it takes another line.'
  cheapest_plan: The cheapest plan that meets that is {plan}
  has_it: 'That would be {product}: {merit}, at {price} a month.'
fit:
  "yes": It is enough for your use.
  "no": It is not enough for your use, though.
  best: "I suggest {product}: it is enough and costs less."
  no_more: 'That is enough, and you can upgrade later.'
  for_now: 'It is enough today. Tell me how much your use will grow, and I will check it. You can also upgrade later.'
  needs: "{small} falls short, so I suggest {product}."
  uplink_mbps: You need about {needed} Mbps up, and {product} has {has}.
  downlink_mbps: You need about {needed} Mbps down, and {product} has {has}.
  headroom: 'That leaves about {spare} Mbps to spare.'
  none: For your use, though, none of these is enough.
  for_concern: As {concern}, I suggest {product}.
  either: 'For light use I suggest {cheap}, and you can upgrade later. For heavy use, take {dear}.'
  by_use: 'They are made for different uses. If either would do, {cheap} costs less.'
  carries: With typical use it is enough for up to {load}.
  by_the_peak: 'That depends on your peak use. Measure it, and I will check it against this line with some room to spare.'
  up_to: 'Up to {load}, {cheap} is enough and is my pick. Beyond that, take {dear}.'
  either_period: '{cheap} will do where a loss is noticed soon. Otherwise, or where a rule says so, take {dear}.'
  better_suited: As {concern}, {product} would suit you better ({merit}), at {price} in all.
  faster: 'If the speed is what holds you back, I suggest {product}, at {monthly} a month.'
  remedy: 'I suggest {plan}, at {price}.'
  devices: 'With {area}, I expect {count} access points in all. A survey will settle how many, and where.'
  short: '{product} is not enough.'
  outgrown: 'That would outgrow the line, and take {product}.'
  measured: 'That is the cause: you need about {needed}M up and have {speed}M, however fast the downlink is.'
  if_it_grows: 'If your use is sure to grow soon, take {product} now.'
  for_the_need: '{product} is the one meant for your use, so I would take that.'
  to_spare: '{product} would do too, for {saved} a month less.'
  with_packs: 'It is enough only with the uplink packs.'
concerns:
  second_route: a cut cable would stop you
  crowd: many connect at once
  guests: your customers use the Wi-Fi too
  steady: stability matters most
  newest_wifi: you want Wi-Fi 7
  guest_login: guests must log in
expired: "The price of {name} expired on {day}. I will find out the new one for you."
price_unlisted: "The price of {name} has to be confirmed. I will find it out for you."
unlisted: That is not one of our standard products. I will ask whether we can supply it and at what price.
claim_right: That's right.
claim_wrong: The price is not quite that.
no_such_price: We have no plan at that price.
shelf: "For {kind} we have:"
several: 'Here is how they compare:'
starters: 'From what you describe, one of these would suit:'
shelf_more: There are larger plans too. Tell me what it is for and how many will use it, and I will pick one for you.
shelf_closing: Tell me how you will use it and I will pick one for you.
shelf_empty: "We have no standard {kind} product at the moment. I will ask what we can do."
cheapest: "The lowest-priced {kind} product is "

# Answers and drafts
answers:
  complaint: That is a real nuisance.
  rival: It makes sense to compare. Could you send me their offer? I will set it against ours on the same speeds and term.
  rival_again: I have noted that. Please send me their exact terms, and I will compare them and see what I can ask for.
  price: I understand; the cost has to make sense.
  transfer:
    minutes: At a full {speed} Mbps of uplink, {size} GB take about {time} minutes
    hours: At a full {speed} Mbps of uplink, {size} GB take about {time} hours
  what_matters: I see what you mean. May I ask what matters most to you here? I will work from that.
  will_check: I would rather check that than guess. I will get back to you as soon as I know.
  will_check_this: "You asked “{question}”. I would rather check than guess, and will get back to you as soon as I know."
  will_look: If it suits you, I will come and find the cause, and fit the plan to it.
  tell_me_more: Tell me what line you have and when it goes wrong, and I will look for the cause.
  will_ask: I understand. That is not mine to decide, so I will ask and let you know either way.
  will_serve: With us you can come straight to me, and I will see it through. I will go over repair times before you sign.
  will_ask_too: I will have to ask about your other request, and come back to you.
drafts:
  lead_time: 'Decide at your own pace, though checking the line and booking the work take time. Send me the address, and I will be ready when you are.'
  recap: "Here is a summary of the plan:"
  petition: Request to order {scenarios}
  petition_closing: Submitted for your approval.
  needs: "Needs: {text}."
  gains: "Benefits: {text}"
  recap_closing: Ask me if anything needs explaining.
  soon: in the next few days
  itemised: "Here is the itemised quote:"
  unit_price: "{price} each"
  line_one_off: one-off fee {amount}
  unquoted: "{items} is not in this quote; I will come back to you on it."
  confirmation: "Thank you! To confirm:"
  brief_confirmation: 'Thank you! That is settled: {plan}'
  formal: "Dear customer,\n{text}\nPlease contact me with any questions."
  trouble: "Today: {text}."
  deadline: "Timing: wanted by {text}. I will check the schedule once you decide."
  open: "I will come back on: {text}."
  mends: 'The trouble today: {trouble}.'
  why_this: "Why {product}: {advantages}."
  point: "{number}. {text}"
  points: "Here is what matters in this plan:"
  points_closing: Is anything still worrying you? If not, I will have the line and the site checked.
  setup: "Setup: {text}."
  itemised_for: "Here is the itemised quote for {name}:"
  summary: Your plan is {plan}
  formal_closing: Please contact me with any questions. Kind regards.
  no_hurry: I will keep the plan for you, so take your time. Ask me about anything that is unclear.
  at_once: 'On {term} it is {total}{fees}, which saves {saved}.'
  with_fees: ', or {total} with the one-off fees'
  holding: I am asking about your request and cannot promise it yet. I will tell you as soon as I hear.
  to_confirm: I have assumed {values}; please confirm that.
  proposal: 'The plan is {plan}'
courtesies:
  apology: I am sorry for the trouble. I will see it through and keep you informed.
  thanks: Thank you for your trust.
inclusions:
  payment: 'Please pay only through the company, never to me personally.'
  survey: I will book the survey and tell you when it is.
  install_day: Which day would suit you for the installation?
  nothing_fixed: I will confirm the dates and open details once I have checked.
  referral: 'If you know anyone else who needs a line, I would be glad of an introduction.'
  declining: I am afraid I cannot agree to that. Let us look for another way.
implied:
  papers: What documents are needed?
  steps: What are the steps?
  invoice: Can I have an invoice?
  e_contract: Can I sign online?
relay:
  request: Please {text}.
  errand: I will check the open points and come back to you.
  errand_named: On {matter}, I will check and come back to you.
  you: your
  we: 'we'
greeting:
  plain: "Hello. "
  plain_named: "Hello {name}. "
  formal: "Dear customer,\n"
  formal_named: "Dear {name},\n"
  group: 'Hello all. '
appointment:
  installing: I will check coverage and the schedule, aim to install on {when}, and confirm it with you.
  surveying: We will survey the site on {when}, then. Please have someone there who knows it.
  signing: I will bring the contract on {when}, then.
  meeting: I will come and see you on {when}, then.
invitation:
  surveying: Could we survey the site {when}? Please have someone there who knows it.
  installing: Would {when} suit you for the installation?
  signing: Could we sign the contract {when}?
  meeting: Could we meet {when} to go through it?
follow_up:
  hello: Hello.
  caring: Hello, how are things, and how is the network holding up?
  trouble: "Hello. Last time you mentioned this: {trouble}. Is it any better?"
  no_hurry: I only wanted to say hello. Tell me if I can be of use.
  plan: the plan for {scenarios}
  thinking: Have you had time to think about {plan}?
  conferring: Have you been able to talk over {plan}?
  doubts: Tell me if anything is unclear or should change.
  price: If the price is what holds it up, say so and I will see what can be done.
  agreed: Hello. When would it suit you to sign for {plan}? I can then book the installation.
  discovery: May I ask how the network copes at your busiest, what you pay, and when the contract ends?
  declining: Thank you, but our rules do not let me agree to that. I will do what I can on the price and the service.
  reassuring: That is a fair doubt, and my word alone will not settle it. Let me have the site checked first, and I will tell you frankly whether it suits.
  expiring: "Hello. I noted this: {fact}. Before you renew, send me a bill and I will price the same for comparison."
prospects:
  warm: 'Worth following. The good signs: {signs}.'
  cool: 'There is little sign of interest yet. Ask who supplies them, until when and what goes wrong, and come back before it ends.'
  signs:
    trouble: 'a real problem'
    figures: 'they gave their figures'
    price: 'they ask about the price'
    date: 'there is a date'
  risks:
    rival: 'The risk is the rival: do not match or write down your lowest price before you know what would win it.'
    waits: 'They have not decided: agree on when to talk again, and do not chase before then.'
    unsigned: 'It is no yes without a day to sign: ask for a small step, such as the address or a survey.'
  mild: 'Worth another try, though the only good sign is this: {signs}.'
report:
  customer: "Customer: {text}"
  titles:
    installer_note: 'For the installer:'
    approval_memo: 'Price request (ready for your team lead):'
    internal_record: 'Visit report (internal):'
  needs: "Needs: {text}"
  trouble: "Trouble: {text}"
  plan: "Plan: {text}"
  wish: "They ask for: {text}"
  rival: "Competition: {text}"
  later: "Later: {text}"
  news: "Where it stands: {text}"
  open: "To answer: {text}"
  risk: "Risks: {text}"
  next: "Next step: {text}"
  case: 'Reasons: {text}. Please approve.'
  call_first: call the customer before going
  site: 'On site: {text}'
  deadline: 'Deadline: {text}'
  setup: 'To install: {text}'
  address: 'Address: {text}'
  risks:
    unsigned: not yet signed
    rival: they are comparing prices
    approval: the price is not yet approved
  steps:
    quoted: check coverage, send the recap to whoever decides, and follow up as agreed
    agreed: check coverage, collect the documents and fix a day to sign
    signed: see to the installation, call back a week after it, and raise what they need next
    lost: 'ask what decided it, and call two months before their contract ends'
  reasons:
    commits: it secures a contract for {period}
    won: it is revenue won from another carrier
    contested: a rival is bidding
    grows: more business may follow
    ready: the price is what holds up signing
  limit: 'Their budget: {text}'
  other: 'Also said: {text}'
  unsure: 'to be checked (the present quote may differ from what was discussed)'

chat:
  idle:
    greeting: "Hello! I can plan and price {scenarios}. Tell me what you need."
    thanks: You're welcome! Come back whenever you need anything for your network.
    identity: "I am an automated sales assistant, not a person. I can plan and price {scenarios}, or have an account manager contact you."
    help: "I can plan and price {scenarios}, and answer questions on installation, contracts and invoices. Just describe what you need."
    accept: All right. Tell me what you need first, and I will work out a plan.
    ok: "All right. Tell me when you need any of these: {scenarios}."
    unread: I want to be sure that I have that right. Could you tell me a little more?
  selling:
    greeting: Hello, I'm here. Go on.
    thanks: You're welcome! Ask me anything at any time.
    identity: I am an automated sales assistant, not a person. I can have an account manager contact you.
    help: You can add or change details, ask for the quote, compare products, or ask about installation, contracts and invoices.
    accept: Thank you! Please send me the company's full name, the address and a contact, and I will prepare the contract.
    ok: All right. Tell me if you have a question or want anything changed.
    unread: I want to be sure that I have that right. Could you tell me a little more?
out_of_scope: "Sorry, I can't help with that. I look after these business services: {scenarios}."
goodbye: Thank you for your time. Get in touch whenever you need us. Goodbye!
next_customer: The last customer's record is saved. Tell me about the next one.

flow:
  details: "Before I submit it, I need the {fields}. If you don't have that yet, say “not sure”."
  review: "Please check what will be submitted:"
  lead:
    confirm: Shall I submit it? Reply “confirm” or “cancel”.
    run: Submitted. We will follow up shortly.
    cancelled: Nothing was submitted. The needs and the quote are still here.
  human:
    confirm: Shall I pass this conversation to a colleague? Reply “confirm” or “cancel”.
    run: Your request is logged, and a colleague can see the needs and the quote.
    cancelled: All right, let's carry on here.
  clear:
    confirm: Clear all the needs and the quote? Reply “confirm” or “cancel”.
    run: Cleared. Let's start again.
    cancelled: Nothing was cleared. The needs and the quote are still here.

summary:
  customer: Customer name
  contact: Contact details
  needs: Needs
  quote: Quote
  open: Still open
  notes: Notes
  next_step: Next step
next_steps:
  get_approval: Get the price approved before sending the quote
  find_need: Contact the customer again to find out the need
  design: No product fits; ask a colleague for a custom design
  complete: Fill in the open details, then send the quote
  send_quote: Send the quote and book a site survey
  follow_lead: The lead is submitted; follow up the survey and the contract

# For the salesperson alone
note:
  longer_reaches: On a commitment of {months} months the whole quote can go down to {floor} a month, so their {asked} is not below the floor. Trade it for the longer term.
  upset: 'Advice: apologise, listen and sell nothing. Report the fault in front of them and say when you will call. Promise no compensation.'
  not_in_quote: The message names {products}, which is not in the quote. Check before sending.
  advice: "Advice: {advice}"
  line: "You could say: “{line}”"
  source: "Source: {source}, “{title}”"
  excerpt: "Source: an excerpt from {source}, “{title}”. Check that it answers the question before sending."
  unanswered: The knowledge base has no answer to "{question}", so it is on the unanswered list. Check, and get back to the customer.
  do_not_promise: Do not agree yet. Say what company policy already allows, note the rest in their words, and answer once it is approved.
  near: 'This may help. Send it only if it meets the question: "{words}"'
  follow_on: They also asked "{question}". Check that the reply covers it.
  no_policy: The knowledge base lacks this policy, so the reply is general and only promises to check. The question is on the team's to-do list.
  no_story: The price list has no success story that can be used.
  no_last_quote: No earlier quote was found. Choose or name the customer first.
  costs_more: "We cost {amount} a month more than they pay now, which the reply does not mention. Lead with what it fixes, and narrow the gap with yearly payment."
  draft_needs_quote: There is no quote to write about yet. Give the need or the product first.
  draft_general: With no model a draft comes from a template. Edit it as you need.
  nothing_to_rewrite: The last turn has no reply to rewrite.
  no_rewording: Without a model a reply can be cut or framed, but not reworded.
  ask_these: "Ask these first, for an exact quote: {questions}"
  ask_also: If they cannot name a speed, ask how many use it, for what and when it is slowest, and for a bill or a speed test. Also find out who supplies them, until when, and who decides.
  still_to_ask: 'Still to ask: {questions}'
  next:
    quoted: "Advice: find out what holds them back (price, results or timing) and who decides. Send a recap that they can pass on, agree a day to talk again, and try for a site survey. Do not rush to concede."
    agreed: "Advice: collect the company's name, address, contact and invoice details now, check the coverage, send a confirmation, and submit the lead."
    haggling: "Advice: do not rush to match a price. Find out what it is compared with and what would close the deal, and trade small steps for yearly payment or a signing date."
  unread: "Not understood: \"{words}\". It was not recorded and the quote is unchanged. Put it another way, or edit the needs and the quote."
  unread_answered: I am not sure that I understood “{words}”. The reply is a similar entry of the knowledge base and the quote is unchanged. Check it before sending.
  request: "The customer asks for this: {what}. It is not granted, and the quote is unchanged."
  request_monthly: Granting it takes the monthly fee from {now} to {then}.
  request_one_off: Granting it takes the one-off fees from {now} to {then}.
  what_if_below: In this what-if, {below}, so granting it needs approval.
  below: "{product} is below its floor of {floor} a month"
  below_hidden: "{product} is below its floor"
  fee_waived: A one-off fee is waived
  floor: "{product} lists at {price} a month, and its floor is {floor}."
  floor_unlisted: "{product} has no floor on record. Ask your team lead before conceding."
  floor_total: 'The whole order is {now} a month, and can go down to {floor}.'
  floor_room: 'That leaves {room} a month to give.'
  floor_discount: The deepest discount on everything without approval is {discount}. Trade it for a signing date or yearly payment.
  floors_hidden: Your team does not show floor prices. Give the price that you want, and this note will say if it needs approval.
  floors_no_quote: There is no quote yet. Give the need or a product's name to see its floor.
  approval:
    needed: "{why}, so the quote needs approval. Until then its files are marked as drafts."
    requested: Approval is requested ({why}). Do not confirm the price until your team lead answers.
    approved: "{by} approved this price. You may send it."
    refused: "{by} refused this price ({why}). Change it before sending."
    comment: "Comment: {comment}"
  lapsed: "{products} left the quote, and the price set for it has lapsed."
  unavailable: '{products} was chosen but cannot be sold now (gone, unconfirmed or not on these terms), so it is not in the quote.'
  undersized: '{product} falls short of the needs. Ask for the recommendation to go back to it.'
  undersized_for: '{product} falls short of the needs ({needs}). Ask for the recommendation to go back to it.'
  remarks: "Remarks on {product}: {remarks}"
  by_hand: "{product} is not in the price list. Its price was entered by hand."
  unquoted: The price list lacks {items}, so it stays on the deal as unquoted. Add it by hand once you have a price.
  tip: "Tip: {tip}"
  one_off_unlisted: "The price list gives no one-off fee for {products}, so none is in the quote. Please check."
  gap: "The price list has no {categories} product that meets the {scenario} requirement."
  unlisted: "Not in the price list: {names}."
  lead_stored: You can follow it up on the Visits and leads page.
  request_not_submitted: Nothing was submitted. Put the lower price in the quote first, then ask for approval.
  held_back: 'The estimate is too rough to send: {plan} Give what is missing, or ask for the price.'
  misfit: 'This quote may not be the one being talked of, so the reply has no total. Check the needs and the quote; if they are right, ask for the price.'
  missed: '"{words}" did not change the quote, so the reply has no total. Reword it or edit the quote; if nothing should change, ask for the price.'
  lost: Ask what decided it, note when their contract ends, and call again in a month or two.
  odd_budget: The budget was recorded as {budget} a month, far from the price, so the reply leaves it out. Clear it if it is wrong.
  your_limit: 'Paid monthly, you can go down to {floor} a month in all without approval.'
  your_limit_ahead: With {term} you can go down to {price}.
  above_floor: This price is not below the floor, and needs no approval.
  may_waive: The quote now has the waiver. The price list sets no floor on one-off fees and this tool asks for no approval, so check your company's rule before you promise it.
  can_match: Their {theirs} a month is not below the floor of {floor} for {product}. You can match it, in small steps.
  cannot_match: Their {theirs} a month is below the floor of {floor} for {product}. Matching it needs approval, so compare the service first.
  no_room: With {term}, the listed {price} leaves no room. Anything less needs approval.
  can_match_order: Their {theirs} a month is not below the whole quote's lowest price of {lowest}. You can match it, in small steps.
  can_match_line_only: Ask what their {theirs} a month covers. For the whole order it is below our lowest price of {lowest}, and matching it needs approval. For the line alone it is not below the floor of {floor} for {product}.
  verdict:
    own: "You may agree: it needs no approval."
    waiver: "Check your company's rule before you agree: the price list sets no floor on one-off fees and this tool asks for no approval, which does not make the waiver yours to give."
    price_and_waiver: "The price is not below the floor. Check your company's rule before you agree to the waiver: the price list sets no floor on one-off fees and this tool asks for no approval."
    approval: "Do not agree yet: it needs approval."
    unknown: "Do not agree yet: it has no listed floor, so ask your team lead."
    partly_read: "Do not agree yet: the {amount} in the message is not counted. Set that price to see how it stands to the floor."
  not_on_top: With {terms} on top it would.
  no_verdict: 'The quote may not be the one being talked of, so its room is not worked out. Check it, ask for the price, then ask again.'
  unsent: 'Not sent: {text}'
  on_commitment: 'On a commitment of {period}: {text}'

# Periods, prices and attributes
periods: {"1": a month, "3": a quarter, "6": six months, "12": a year, "24": two years, "36": three years, "60": five years}
months: "{months} months"
years: "{years} years"
a_month: "{amount} a month"
a_period: "{amount} for {period}"
outright: "{amount} once"
counted: "{name} × {quantity}"
attribute: "{label} {amount}"
attribute_lacking: not {label}

# Commands, and what they changed
command:
  requested: "The customer asks: {text}"
  hypothetical: "What if: {text}"
  alternative: "{what} ({monthly} a month)"
  refused: "“{what}” was not done: {why}."
  raise: "Need: {scenario}"
  drop: drop {scenario}
  invalid: invalid value for {label}
  forget: clear {label}
  remove_site: remove {site}
  scale: "{label} × {times}"
  operations: {set: "{text}", add: "add {text}", subtract: "take away {text}", per_unit: "{text} each", add_per_unit: "add {text} each"}
  commit: a contract for {period}
  region: prices for {region}
  discount: "{discount}"
  full: back to list prices
  price: at {price}
  amount_off: "{price} off"
  waive: no one-off fee
  waive_part: "{discount} the one-off fee"
  charge: the full one-off fee
  step_up: the next one up
  step_down: the next one down
  choose: choose {product}
  add_line: add {product}
  remove_line: remove {target}
  keep_existing: keep the existing {target}
  everything: every product
  quantity_set: "{target} × {quantity}"
  quantity_add: "{target} {quantity:+}"
  share: one shared line
  split: separate lines
  backup: a backup line
  no_backup: no backup line
  unlisted: "Unquoted: {target}"
  option: option {number}
  no_option: close the comparison
  as_it_stands: the current plan
  approved: approved by {by}
  not_approved: refused by {by}
  facts:
    customer: Customer
    contact: Contact
    trade: Trade
    address: Address
    complaint: Complaint
    rival_offer: Rival offer
    deadline: Deadline
    next_step: Next step
    later_plan: Later plan
    preferred_carrier: Preferred carrier
    site_link: Linking sites
    other: Note
  topics:
    quote: Asks for the quote
    upgrade: Asks for the next one up
    cheaper: Asks for a cheaper way
    too_dear: Finds it too dear
    product: Asks about products
    cheapest: Asks for the cheapest
    story: Asks for a success story
    last_quote: Asks for the last quote
    knowledge: The customer's question
  help:
    advice: Give advice
    floor: Show the floor
    follow_up: Draft a follow-up
    recap: Draft a recap
    itemised: Itemise the quote
    comparison: Draft a comparison
    confirmation: Draft a confirmation
    draft: Draft a message
    shorter: Make it shorter
    formal: Make it more formal
    again: Put it another way
  flows: {lead: Submit the lead, human: Hand over to a colleague, clear: Clear everything}
  plain:
    recommend: Back to the recommendation
    request_approval: Request approval
    compare: Compare options
    undo: Undo
    accept: The customer agrees
    decline: No answer for now
    affirm: "Yes"
    deny: "No"
    chat: Small talk
    vague: Need to be confirmed
    unread: Not understood
    out_of_scope: Off topic
    end: End the conversation
change:
  added: Added {name}, {price}
  removed: Removed {name}
  replaced: "{old} → {new}, {price}"
  repriced: "{name}: {old} → {new}"
  one_off: "{name}: one-off fee {old} → {new}"
refusals:
  no_quote: there is no quote yet
  no_such_line: the quote has no such line
  several_lines: several lines match, so say which one
  not_listed: the price list lacks that product
  not_on_sale: that product has expired or has no price
  wrong_line: it does not go with the quoted line, so change the line first
  no_shared_line: no line of the price list carries all of them
  unconfirmed: that product's price is not yet confirmed on the knowledge page
  no_next_product: there is no further product in that direction
  over_cap: that is more than one line may take
  terms_not_sold: the price list has no price on those terms
  bad_amount: that amount makes no sense
  no_such_option: there is no such option
  nothing_to_undo: there is nothing to undo
  no_approval_needed: the quoted price needs no approval, so put any lower price in the quote first
  same_options: the options come to the same quote, so name the product of each
each_costs: "The prices are:"
or: " or "
