name: Marketing assistant
tagline: Plans and quotes for business sales
language: Language
pages: {chat: Chat, visits: Visits and leads, knowledge: Knowledge base, evaluation: Evaluation, settings: Settings}
