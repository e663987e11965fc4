# Patterns over folded text, by which a template reply chooses what to stress. None changes the deal.
per_site: (per|each|one|a single) (site|shop|store|branch|location)
per_unit: average|(per|each) (camera|device|access point|unit)
per_day: (per|a) day
asks: '\?|^\W*(how|what|when|where|who|why|which|can|could|do|does|is|are|will)\b'
wonders: asks|wonders|worried
wants_story: case study|success stor|who else uses
will_do: '\benough\b'
symptom: .
rival: .
leaving: penalt|exit fee|cancel
old_supplier: '(current|old|existing) (contract|carrier|provider)'
how_much: how much
what_plan: how much (is|will|does) it|which plan|what speed do
what_fee: what is the .?\d+ (fee )?for
how_many_ips: how many (static )?ips
one_line: '(one|same|single) line|share'
sharing_worry: slow|affect
bare_yes: '^yes\.'
yes_or_no: .
first_payment: first (month|payment|bill)|up ?front
one_off: one-off|one-time|install\w* (fee|cost|charge)|set-?up|other (fees|costs)
contract: how long is the contract|minimum term|contract (term|length)
tax: \b(tax|vat)\b
enough: enough|will .* do\b|worth|which (one|should)|do (i|we) need
every_term: year|annual
two_years: (two|2)[ -]year
a_year: a year|per year|annual
term_price: '(yearly|annual|two.year).*(cheaper|save|cost)'
today: \b(now|today|currently|save)\b
visit: come|visit|install|survey|meet|sign
time_of_day: ^ (morning|afternoon|evening)
invite: book|invite|arrange|set up a
survey: survey|site visit
own_record: visit (notes|report)|crm|my (notes|records)
what_to_ask: what .*\bask\b
what_to_say: (how|what) .*\b(say|reply|answer|respond)\b
next_move: next|follow
follows_up: follow|remind|chase
reported: ^.{0,20}?\b(asks?|asked|wants to know|says?)\b[:,]?
third_person: \b(he|she|they|his|her|their|customer)\b
closing_request: \?|send me|tell me
will_check: check|confirm
asks_address: address
story_subject: (?<=^一[家个位间所]).{2,4}
any_business: company|business
