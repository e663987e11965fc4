nothing_to_undo: There is no change to undo.
no_source: The knowledge base has no source called "{name}".
empty: '"{name}" has no products, FAQ entries or text. If it is no longer needed, remove the source.'
empty_faq: Both the question and the answer are needed.
embedder_missing: The local embedder needs sentence-transformers. In the checkout, run pip install '.[semantic]', or set ASSISTANT_EMBEDDER back to builtin.
embedder_unset: ASSISTANT_EMBEDDER=openai also needs ASSISTANT_EMBEDDING_URL or ASSISTANT_EMBEDDING_KEY.
embedder_down: The embedder is unavailable ({cause}). Search uses keywords alone until it is back. Check the ASSISTANT_EMBEDDING_* settings.
encoder_unreachable: The encoder could not be downloaded ({cause}). Search works as before. Check the network and the disk space, or name a mirror of Hugging Face in HF_ENDPOINT.
server_down: The Chroma server cannot be reached ({cause}). Search uses keywords alone until it is back. Products and quotes are not affected.
index_broken: The vector index is unavailable ({cause}). Search uses keywords alone until it is rebuilt. If this lasts, check the data folder's space and permissions.
additions: Added FAQ
example: "Customer: {customer}\nReply: {reply}"
advantages: "Advantages: {text}"
story: "Success story: {text}"
product_facts:
  category: "{}"
  uplink_mbps: "{} Mbps up"
  downlink_mbps: "{} Mbps down"
  dedicated: dedicated
  static_ips: "{} static IPs"
  retention_days: "{} days of storage"
command:
  question: "  Unanswered: {text}"
  choice: "    --answer {given}    {label}"
  remembered: "  Answered: {text} {label}"
  doubtful: "  Not quoted ({why}): {names}"
  how_to_confirm: If the prices are right, run marketing-assistant kb confirm {name}, or confirm them on the knowledge page.
  suspect: "  Withheld, since it may be internal (decide on the knowledge page): {title}"
  side_by_side: A different "{file}" from another folder is already imported. Both are kept.
  bad_answer: "--answer takes QUESTION=CHOICE, as the import lists them: {given}"
  confirmed: "Products confirmed: {count}."
  nothing_named: There is no product or source called "{name}".
