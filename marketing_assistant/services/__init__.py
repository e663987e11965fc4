"""The service layer: what pages and commands may do, and for whom."""

from marketing_assistant.services.accounts.user import LOCAL, User
from marketing_assistant.services.workspace import Workspace

__all__ = ["LOCAL", "User", "Workspace"]
