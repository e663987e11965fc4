title: Approvals
waiting: "Quotes that wait for you, the oldest first: {count}."
none: No quote is waiting for approval.
no_customer: Unnamed customer
reason: "Reason: {reason}"
rival: "Rival offer: {words}"
listed: Listed
asked: Asked
floor: Floor
each_month: The table shows a unit's price for a month.
given: "The concession is {amount} a month ({share:.1%})."
comment: Comment (needed to refuse)
approve: Approve
refuse: Refuse
open: Open the conversation
approved: Approved. The outcome is in the conversation.
refused: Refused. Your comment is in the conversation.
turns: {approved: (The team lead approved this quote), refused: (The team lead refused this quote)}
no_comment: Say why you refuse, or what price you would accept.
long_comment: A comment may have at most {limit} characters.
changed: This quote has just been changed or decided, so nothing was done. See the list as it is now.
repriced: The price list has changed since the request, so this quote cannot be approved. Refuse it, and the salesperson can quote again.
