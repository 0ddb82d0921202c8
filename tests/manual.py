"""The manual's pages and the examples in them."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
PAGES = {
    page.name: page
    for page in (ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md")))
}
MANUAL = "".join(page.read_text("utf-8") for page in PAGES.values())


def examples(page, language="python"):
    """Those that are indented under a step too."""
    found = re.findall(rf"(?s)```{language}\n(.*?) *```", PAGES[page].read_text("utf-8"))
    return [dedent(text) for text in found]


def commands():
    """Each one that the manual gives, with every option, and with samples for its placeholders."""
    inline = re.findall(r"`greenhouse(\s[^`]*)`", MANUAL) + re.findall(r"(?m)^greenhouse( [\w ]+)$", MANUAL)
    return sorted({" ".join(re.sub(r"[][]|\.\.\.", "", line).split()) for line in inline})
