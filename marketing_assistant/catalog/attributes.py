"""What a product's attributes are called, as loaded from `knowledge_base/attributes.yaml`."""

from typing import Literal

from marketing_assistant.frozen import Frozen, Text


class Attribute(Frozen):
    label: Text
    """The Chinese label is also the header of the attribute's column in the template."""
    kind: Literal["speed", "count", "days", "flag", "number", "text"] = "number"
    unit: Text = Text(zh="")
