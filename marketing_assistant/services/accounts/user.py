"""Who is asking."""

from typing import Literal

from marketing_assistant.frozen import Frozen
from marketing_assistant.wording import UserError

Role = Literal["sales", "admin"]


class User(Frozen):
    name: str
    role: Role

    def require_admin(self) -> None:
        if self.role != "admin":
            raise UserError("errors.admin_only")

    def may_see(self, owner: str) -> bool:
        return self.role == "admin" or owner == self.name


LOCAL = User(name="", role="admin")
"""The one person on localhost with no accounts, and whoever runs a command."""
