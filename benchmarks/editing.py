"""What a one-row edit of the product table costs, from the typed cell to the catalogue that quotes it.

python -m benchmarks.editing [PRODUCTS...]
"""

import statistics
import sys
import time

from benchmarks.retrieval import fresh_workspace
from marketing_assistant.importing.draft import Draft
from marketing_assistant.services import LOCAL
from marketing_assistant.services.knowledge.table import TableChanges, edits_of, table_of

EDITS, PAGE = 5, 200


def measure(count: int) -> None:
    with fresh_workspace() as workspace:
        knowledge, resources = workspace.knowledge(LOCAL), workspace.resources()
        samples = knowledge.catalogue().products
        copies = (samples[n % len(samples)].but(name=f"第{n}款") for n in range(count))
        knowledge.publish(Draft(name="list.csv", products=tuple(copies)))
        saving, searching = [], []
        for number in range(EDITS):
            table = table_of(knowledge.contents("list.csv").products[:PAGE], resources.scenarios)
            start = time.process_time()
            knowledge.save(edits_of(table, TableChanges({0: {"one_off": 500 + number}}), resources, ""))
            if knowledge.catalogue().get("第0款").price.one_off != 500 + number:
                raise SystemExit("the edit was lost")
            saved = time.process_time()
            knowledge.search("宽带")
            saving.append(saved - start)
            searching.append(time.process_time() - saved)
        edit, search = map(statistics.median, (saving, searching))
        print(f"{count} products, median CPU time: an edit {edit:.2f} s, the next search {search:.2f} s")


if __name__ == "__main__":
    for products in sys.argv[1:] or ("1000", "5000"):
        measure(int(products))
