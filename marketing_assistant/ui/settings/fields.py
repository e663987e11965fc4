"""Fields for the options of the settings page."""

from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from marketing_assistant.ui.view import View, literal


@dataclass
class OptionFields:
    """Draws fields, locks those that a variable decides, and collects the values of the others."""

    view: View
    key: str
    locks: dict[str, str]
    changes: dict[str, Any] = field(default_factory=dict)

    def draw(self, name: str, widget: Any, hint: str = "", **options: Any) -> Any:
        with st.container(gap="xxsmall"):
            label = self.view(f"settings.fields.{name}")
            value = widget(label, key=f"{name}_{self.key}", disabled=name in self.locks, **options)
            if name in self.locks:
                hint = "🔒 " + self.view("settings.locked", variable=self.locks[name])
            else:
                self.changes[name] = value
            if hint:
                st.caption(literal(hint))
        return value
