"""What keys are called on screen."""

from greenhouse.language.words import all_words, words
from greenhouse.ui.bindings import FIXED, Bindings


def key_label(key: str) -> str:
    parts = key.removeprefix("pad:").split("+")
    section = "pad" if key.startswith("pad:") else "key"
    return "+".join(all_words().get(f"{section}.{part}", part.replace("_", " ").title()) for part in parts)


def keys_label(action: str, bindings: Bindings) -> str:
    """The keys that really do this now."""
    keys = [key for key in (*FIXED.get(action, ()), *bindings.get(action, ())) if not key.startswith("pad:")]
    return ", ".join(map(key_label, keys)) or words("key.none")
