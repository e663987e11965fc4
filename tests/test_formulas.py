import ast
import gc
import time
from concurrent.futures import ThreadPoolExecutor

from marketing_assistant.formulas import parsed


def test_threads_parse_side_by_side_while_garbage_is_collected():
    def pause(*_):
        time.sleep(1e-3)

    def parse_at(depth):
        return parse_at(depth - 1) if depth else parsed(formula)

    formula, thresholds = " + ".join(["rooms * 2"] * 20), gc.get_threshold()
    gc.callbacks.append(pause)
    gc.set_threshold(50, 10**6, 10**6)
    try:
        with ThreadPoolExecutor(4) as pool:
            trees = list(pool.map(parse_at, range(60)))
    finally:
        gc.callbacks.remove(pause)
        gc.set_threshold(*thresholds)
    assert set(map(ast.unparse, trees)) == {formula}
