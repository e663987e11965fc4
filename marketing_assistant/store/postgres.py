"""A PostgreSQL connection that gives up on a server that has stopped answering.

The server's own time-outs cannot do this, since a frozen server enforces nothing.
"""

from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

ANSWER_SECONDS = 10.0


class BoundedConnection(psycopg.Connection[Any]):
    unhurried = False
    """A migration, a backup or a restore is using it, and may take as long as it needs."""

    def wait(self, gen: Any, *args: Any, **options: Any) -> Any:
        options["timeout"] = None if self.unhurried else ANSWER_SECONDS
        try:
            return super().wait(gen, *args, **options)
        except psycopg.OperationalError:
            if (
                self.pgconn.transaction_status == TransactionStatus.ACTIVE
            ):  # it is still waiting for an answer
                self.pgconn.finish()
            raise
