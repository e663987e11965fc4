# Patterns over folded text, by which a template reply chooses what to stress. None changes the deal.

# Whether and how something is asked
question_words: '\?|^\W*(how|what|when|where|who|why|which|can|could|do|does|is|are|will)\b'
indirect_question: asks|wonders|worried
no_subject: '^(\w+\W*){1,2}$'
stressed: '(?<=focus on )[^,.]+'
conjunction: ' and '
their_errand: (he|she|they) will ask
grievance: stolen|lost|dispute|complain
supposing: what if|worried|in case
worry: 'worried about [^,.?!]+(?=[,.])'
insists: must|insists|will not|won't
gigabytes: '^ ?gb?(?![a-z])'
yes_or_no: .
asks_can: '\b(can|could|may|possible)\b'
asks_of_policy: '\b(can|could|may|do you)\b'
how_much: how much
names_a_price: 'price|quote|cost'
about_money: 'price|discount|fee|floor|low|\d'
wants_a_price: 'price|cost|how much|quote|total'
asks_a_price: 'price|cost|how much|cheap'
challenges: 'really|why should'
light_use: 'till|orders|music'
their_use: 'upload|devices|signal|router'
about_the_cost: 'expensive|dear|pay more'
corrects: 'actually|correction|instead|only'
changes_the_plan: '\b(swap|change|add|drop|remove|only|instead)\b'
for_each: '\beach\b'
plan_stands: 'no change|as it (is|stands)|^(just )?quote it\W*$'
rules_out: 'too long|not|left'
demands: '\b(wants?|insists?|demands?|must)\b'
a_requirement: '\bmust\b'
about_terms: 'price|pay|free'
reported_speech: ^.{0,20}?\b(asks?|asked|wants to know|says?)\b[:,]?
third_person: \b(he|she|they|his|her|their|customer)\b
clause_end: '[,;!?\n]|\.(?!\d)| and (?=ask|tell|remind)'

# Which sum or term is asked for
asks_for_the_plan: how much (is|will|does) it|which plan|what speed do
a_sum: 'how much (in all|altogether|in total)|what.s the total'
a_total: 'in all|total'
whole_sum: grand total
other_money: 'penalt|deposit|refund|compensat'
payment_versus: '(yearly|annual\w*).*(or|than|versus).*month'
each_of_them: '\beach\b'
pays_ahead: 'yearly|annual|in advance|at once'
pays_monthly: 'monthly|by the month'
shorter_payment: 'monthly|by the month|year by year'
per_site: (per|each|one|a single) (site|shop|store|branch|location)
per_day: (per|a) day
per_month: 'works? out|on average'
first_payment: first (month|payment|bill)|up ?front
one_off: one-off|one-time|install\w* (fee|cost|charge)|set-?up|other (fees|costs)
counted_in: 'is .* included'
asks_what_a_fee_is: what is the .?\d+ (fee )?for
tax: \b(tax|vat)\b
contract: how long is the contract|minimum term|contract (term|length)
mentions_contract: 'contract|term'
a_year: 'a year|per year|annual|yearly'
two_years: (two|2)[ -]year
several_terms: 'each (term|commitment)|(one|two) (and|or) (two|three) years'
free_months: 'free months'
three_years: (three|3)[ -]year
months_inside: 'within the (term|contract)|on top'
counts_together: 'count together'
standard_price: '(standard|list) price'
asks_if_included: 'included|cost extra'
head_count: '(?<![\d.])\d{1,6}(?= (people|households))'
second_year: second year
asks_the_basis: 'how did you (size|work)'
per_head: 'per (head|person|household)'
buys_many: 'bulk|volume (price|discount)'
lead_time: 'in time|too late'
about_a_budget: 'budget|at most|no more than|afford'
sets_a_limit: 'budget|is \S+ enough'
near_a_limit: 'budget|enough|at most'
what_it_buys: 'what (does|will) .* (buy|get)'
compares_with_today: \b(now|today|currently|save)\b
asks_the_saving: 'how much .*\bsave'
pays_for_several: '(two|three) lines.*(in all|together)'
asks_the_gap: 'how much (more|less)|differen'
asks_what_it_adds: 'how much (more|less)'

# Questions on products
what_we_sell: '(what|which) (plans|products) (do you|are)'
the_cheapest: 'cheapest'
lists_the_kinds: 'which kinds|each (kind|model)'
sets_against: '\b(or|than|versus|vs|compared?|difference|which)\b'
worth_having: 'do (i|we) need|why not'
which_figure: 'is it \d+ or \d+'
which_one: '\bwhich\b|\bor\b'
these_two: 'these two|both of them'
weighs_a_product: enough|will .* do\b|worth|which (one|should)|do (i|we) need
may_grow: '(may|might|later|next year).*(add|more|grow)'
asks_what_it_does: 'does it support|how many (users|devices)'
asks_if_enough: '\benough\b'
asks_if_it_will_do: 'will .* do\b'
headroom: 'headroom|to spare'
measured_uplink: 'uplink is only \d+'
how_many_ips: how many (static )?ips
how_many_aps: 'how many (aps|access points)'
about_ips: '\bips?\b'
must_have: 'with a static ip|uplink of \d+'
which_has: 'which \w+ (has|supports)'
concerns:
  second_route:
    heard: 'cable cut|redundan'
    met: 'dual.route'
  crowd:
    heard: 'classroom|crowd'
    met: 'dense'
  guests:
    heard: '(guest|customer) wi-?fi'
    met: 'guest wi-?fi'
  steady:
    heard: 'must not (drop|fail)'
    met: 'dedicated'
  newest_wifi: {heard: 'wi-?fi ?7', met: 'wi-?fi ?7'}
  guest_login: {heard: 'guest (login|authentication)', met: guest authentication}
sharing_a_line: '(one|same|single) line|share'
shared_or_apart: '(shared|one line).*separate|separate.*(shared|one line)'
wants_story: case study|success stor|who else uses

# The customer's situation
symptom: .
slowness: 'slow|lag|buffer'
named_trouble: slow|drop-?outs|no signal|buffering
plain_fault: 'slow|drop|no signal|buffer'
poor_service: 'support|no ?one (came|answered)'
angry: 'angry|furious'
already_ours: existing customer|already (has|have|uses?) (our|your)
about_a_shop: 'till|shop|restaurant'
named_trade: '.+'
lodging: 'hotel|guest ?house|hostel'
teaching: 'school|classroom|students'
open_to_the_public: 'clinic|gym|restaurant|showroom|warehouse|customers'
new_premises: 'new (shop|office)|opening'
needless:
  carrier: hotspot
  current_fee: 'for free|hotspot'
  contract_months_left: 'backup line|hotspot'
  video_meetings: 'video (call|meeting)|zoom|teams'
  area_m2: 'all wired|no wi-?fi'
has_cameras: '(have|existing) \w* ?cameras'
wants_cameras: '(want|need|install|buy)\w* .{0,12}cameras'
our_cameras: '(supply|provide) the cameras'
asks_for_specs: 'include|come with|how fast'
required_by_rule: required|regulat|inspect
rival: .
about_the_uplink: 'uplink|upload'
being_compared: 'tender|rival|competitor'
old_supplier: '(current|old|existing) (contract|carrier|provider)'
ends_a_contract: penalt|exit fee|cancel

# Haggling and closing
wants_discount: discount|cheaper|best price|lower the price
bids: 'can you do \d+'
would_sign: (will|would|can) sign|deal today
her_own_limit: 'my (limit|authority)|floor'
negotiating: 'negotiat|counter'
all_in: all in
part_of_the_deal: '(for )?the first \w+ months '
a_gift: 'free \w+'
stalls: 'later|think (it )?over|not now|no hurry'
willing: '(happy|willing) to (switch|move)'
lost: 'lost the deal|went with (another|someone)'
confers: 'talk it over|ask (my|the) boss|board'
signed: 'has signed|have signed'
settled: 'agreed|settled|go ahead'
not_yet: 'not yet|pending|waiting for'
phone_number: \d{7,}
asks_address: address
gives_address: 'address is'

# Next steps
time_of_day: ^ (morning|afternoon|evening)
wish_lead: '^.*\b(wants|asks) '
a_condition: 'avoid|only|must not|not before'
avoids: 'avoid'
must: '^must '
about_installing: 'install'
installing_when: '(?<=install it )on \w+day|(?<=install )on \w+day'
about_surveying: 'survey|site visit|speed test'
about_signing: 'sign|contract'
did_not_happen: 'did not (sign|come)'
about_meeting: 'come|visit|meet'
about_calling: 'call|contact|ask'
about_going_live: 'install|ready|live|open|move'
urgent: 'urgent|in time'
before_an_event: 'before \w+'
invitation: book|invite|arrange|set up a
either_day: '\w+day or \w+day'

# Which text or advice the salesperson wants
wants_approval_memo: 'discount request'
wants_installer_note: for the installer
up_to_the_request: '^.*for the installer'
before_the_request: '^.{12,}?(?= please)'
wants_internal_record: 'visit (notes|report)|crm|my (notes|records)'
also_for_them: 'reply to (him|her|them)'
wants_follow_up: 'follow|remind|chase'
wants_checklist: 'checklist|next steps'
wants_talking_points: 'talking points|reasons|persuade'
wants_comparison: 'compar'
wants_confirmation: 'confirm'
wants_itemised: 'itemi[sz]|formal quote'
only_quoting: 'just quote'
wants_recap: 'summar|recap|for (the|his|her) boss'
wants_explanation: 'explain|plain words'
minutes: 'minutes|open points'
wants_the_price: 'with the price'
briefly: 'short|brief'
without_prices: '(without|no) prices'
no_selling: '(not|don''t|without) (sell|push)'
declines: 'decline|refuse|turn down'
only_asks_how: '^(how|what) (do|should) i (say|reply|answer)\W*$'
may_i_promise: (can|may) i (promise|agree)
next_move: next step|what next|follow up
what_to_ask: what .*\bask\b
has_a_date: 'expires|opening|moving'
asks_the_odds: 'worth (following|pursuing)|any chance'
asks_a_fact: 'do (you|we) support'
asks_the_cause: '\bwhy\b|what causes'
wants_a_message: 'write|draft|message|e-?mail|reply|recap|summar'
what_to_say: (how|what) .*\b(say|reply|answer|respond)\b
next_contact: 'follow|next|chase|remind'
asks_for_a_text: 'write|draft|summar|sentences'
orders_a_text: '\b(please|help me) (write|draft)\b'
said_as_we: '\bwe\b'
said_as_you: '\b(his|her|their)\b'
not_for_them: '\b(i|me|my|this|that|these|those)\b'
to_mention: '(?<=mention that ).+|(?<=tell him ).+|(?<=tell her ).+'
her_errand: '\bi(.ll| will| need to| have to) (check|ask)'
asks_them_to: '\b(remind|ask) (him|her|them) to '
confidential: 'floor|internal|commission'
note_to_self: '\b(remind me|make a note|note (down|that i)|(set|add) a reminder)\b'
validity: 'valid|formal quote'
plain_words: 'plain words|no jargon'
jargon: 'uplink|bandwidth'
formal: 'formal|e-?mail|letter'
petition: 'request to (his|her|their)'
to_a_group: 'to the group'
titled_name: '^(mr|mrs|ms|dr)\.? \w+'
addressee: '(?<=address it to )[^,.]+'
courtesies:
  apology: 'apolog|sorry'
  thanks: 'thank'
inclusions:
  payment: 'cash|pay you (directly|personally)'
  survey: survey
  install_day: ask when .*install
  nothing_fixed: do not commit
  referral: refer
  declining: 'turn (it|them) down'
implied:
  papers: '(which|what) (documents|papers)'
  steps: next steps
  invoice: invoice
  e_contract: 'e-?contract|sign online'

# Over answers and stories, not messages
kinds_of_line: {leased_line: leased|专线, broadband: broadband|宽带}
bare_yes: '^yes\.'
promises_word: 'let you know|come back to you'
gives_the_need: 'you need about'
greeting: '^(hello|hi)[,.!] ?'
camera: 'camera|摄像[头机]|枪机|球机'
asks_for_a_day: 'which day|what date'
closing_request: \?|send me|tell me
will_check: check|confirm
story_subject: (?<=^一[家个位间所]).{2,4}
trades:
  jewellery: 珠宝|翡翠|玉石|玉器|金店|首饰
  food: 餐|火锅|面馆|拉面|米粉|奶茶|小吃|早点|咖啡|烧烤
  clothing: 服装|女装|男装|童装|汉服
  health: 医院|诊所|口腔|卫生院
  teaching: 学校|中学|小学|培训|幼儿园
  accounting: 会计|代账|记账|财税
  lodging: 酒店|民宿|宾馆|客栈
  storage: 仓库|冷库|物流
  software: 软件|saas|游戏
  design: 设计|建筑
