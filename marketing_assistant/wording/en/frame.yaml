name: Marketing assistant
tagline: Plans and quotes for business sales
language: Language
pages: {chat: Chat, customers: Customers, approvals: Approvals, visits: Visits and opportunities, knowledge: Knowledge base, evaluation: Evaluation, settings: Settings}
