name: Marketing assistant
tagline: Plans and quotes for business sales
language: Language
pages: {chat: Chat, customers: Customers, approvals: Approvals, visits: Visits and opportunities, knowledge: Knowledge base, evaluation: Evaluation, settings: Settings}
uploader:
  choose: Choose files
  drop: "or drop them here: {accepted}"
  refused: "The file is too large or of another format. Use {accepted}"
