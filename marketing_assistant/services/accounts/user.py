"""Who is asking."""

from typing import Literal

from marketing_assistant.frozen import Frozen
from marketing_assistant.wording import UserError

Role = Literal["sales", "admin"]


class User(Frozen):
    name: str
    role: Role

    def confirm(self) -> None:
        """Refuses a user who has signed out. Only a visitor in a browser can."""

    def require_admin(self) -> None:
        if self.role != "admin":
            raise UserError("errors.admin_only")
        self.confirm()

    def may_see(self, owner: str) -> bool:
        self.confirm()
        return self.role == "admin" or owner == self.name

    def scope(self, wanted: str | None = None) -> str | None:
        """Whose rows a list shows: her own or, for a team lead, the `wanted` owner's. None is everyone's."""
        self.confirm()
        return wanted if self.role == "admin" else self.name


LOCAL = User(name="", role="admin")
"""The one person on localhost with no accounts, and whoever runs a command."""
