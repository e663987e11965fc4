# Patterns over folded text, by which a template reply chooses what to stress. None changes the deal.
per_site: (per|each|one|a single) (site|shop|store|branch|location)
per_unit: average|(per|each) (camera|device|access point|unit)
per_day: (per|a) day
question_words: '\?|^\W*(how|what|when|where|who|why|which|can|could|do|does|is|are|will)\b'
indirect_question: asks|wonders|worried
wants_story: case study|success stor|who else uses
pays_personally: '(pay|send) you (directly|personally)'
required_by_rule: required|regulat|inspect
what_we_sell: '(what|which) (plans|products) (do you|are)'
whole_family: difference between (the|these) (two|three|\w+s)\b
asks_if_enough: '\benough\b'
symptom: .
named_trouble: slow|drop-?outs|no signal|buffering
rival: .
ends_a_contract: penalt|exit fee|cancel
old_supplier: '(current|old|existing) (contract|carrier|provider)'
how_much: how much
asks_for_the_plan: how much (is|will|does) it|which plan|what speed do
asks_what_a_fee_is: what is the .?\d+ (fee )?for
how_many_ips: how many (static )?ips
sharing_a_line: '(one|same|single) line|share'
sharing_worry: slow|affect
bare_yes: '^yes\.'
bare_verdict: '^(yes|no)\b'
yes_or_no: .
first_payment: first (month|payment|bill)|up ?front
one_off: one-off|one-time|install\w* (fee|cost|charge)|set-?up|other (fees|costs)
contract: how long is the contract|minimum term|contract (term|length)
tax: \b(tax|vat)\b
weighs_a_product: enough|will .* do\b|worth|which (one|should)|do (i|we) need
mentions_years: year|annual
two_years: (two|2)[ -]year
a_year: a year|per year|annual
term_price: '(yearly|annual|two.year).*(cheaper|save|cost)'
compares_with_today: \b(now|today|currently|save)\b
time_of_day: ^ (morning|afternoon|evening)
invitation: book|invite|arrange|set up a
survey: survey|site visit
what_to_ask: what .*\bask\b
what_to_say: (how|what) .*\b(say|reply|answer|respond)\b
reported_speech: ^.{0,20}?\b(asks?|asked|wants to know|says?)\b[:,]?
third_person: \b(he|she|they|his|her|their|customer)\b
closing_request: \?|send me|tell me
will_check: check|confirm
asks_address: address
story_subject: (?<=^一[家个位间所]).{2,4}
any_business: company|business
wants_discount: discount|cheaper|best price|lower the price
already_ours: existing customer|already (has|have|uses?) (our|your)
would_sign: (will|would|can) sign|deal today
phone_number: \d{7,}
did_not_happen: did not|didn't
demands: '\b(wants?|insists?|demands?|must)\b'
about_installing: 'install'
about_surveying: 'survey'
about_signing: 'sign|contract'
about_meeting: 'come|visit|meet'
about_going_live: 'install|ready|live|open|move'
signed: 'has signed|have signed'
wants_licence: 'licen[cs]e'
stalls: 'later|think (it )?over|not now|no hurry'
confers: 'talk it over|ask (my|the) boss|board'
minutes: 'minutes|open points'
no_selling: '(not|don''t|without) (sell|push)'
declines: 'decline|refuse|turn down'
wants_approval_memo: 'discount request'
wants_internal_record: 'visit (notes|report)|crm|my (notes|records)'
wants_follow_up: 'follow|remind|chase'
wants_talking_points: 'talking points|reasons|persuade'
wants_comparison: 'compar'
wants_confirmation: 'confirm'
wants_itemised: 'itemi[sz]|formal quote'
wants_recap: 'summar|recap|for (the|his|her) boss'
mentions_contract: 'contract|term'
poor_service: 'support|no ?one (came|answered)'
next_contact: 'follow|next|chase|remind'
about_calling: 'call|contact|ask'
brings_contract: 'bring the contract'
about_a_shop: 'till|shop|restaurant'
without_prices: '(without|no) prices'
wants_explanation: 'explain|plain words'
challenges: 'really|why should'
about_a_product: 'how much|price|enough|differ'
several_terms: 'each (term|commitment)|(one|two) (and|or) (two|three) years'
free_months: 'free months'
yearly_budget: 'budget.*(a|per) year'
together: 'together|plus|in all'
