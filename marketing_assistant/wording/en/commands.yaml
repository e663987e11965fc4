chat_banner: Marketing assistant ({mode}). Type the customer's need; Ctrl+D leaves.
imported: "Imported {name}: {products} products, {passages} FAQ entries or passages."
refused: "{name} was not imported: {why}"
skipped: "  Skipped {place}: {why}"
warning: "  Check {place}: {why}"
removed: Removed {count} sources.
database_ok: The database ({kind}) works, and the data folder is {home}.
products: The catalogue has {count} products.
no_products: The catalogue is empty, so nothing can be quoted. Run marketing-assistant kb import.
index_ok: The embedder ({embedder}) and the Chroma index work.
no_model: No model is configured, so rules do the whole job.
tokens_exact: The tiktoken vocabulary is there, so token counts are exact.
tokens_estimated: Token counts are a cautious estimate. marketing-assistant vocabulary downloads tiktoken's vocabulary.
