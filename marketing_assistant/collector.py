"""How often Python looks for garbage, which each entry point sets for its process."""

import gc


def collect_less_often() -> None:
    """Nearly all that a start makes lives on, and the default would go through it again and again."""
    gc.set_threshold(20_000, 3, 3)
