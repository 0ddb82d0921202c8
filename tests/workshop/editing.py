from greenhouse import hint
from greenhouse.effects.staging import middle

BY_HAND = '''# Granny's bed
Format = 1
MOVES = 20  # generous
name = "Plot"
stars = [1000, 2000, 3000]

# the only goal
[[goals]]
type = "score"  # for now
target = 5000

[board]
# keep it small
pieces = """
.  .  .  .
.  .  .  .
.  .  .  .
.  .  .  .
"""
'''


def paint(driver, brush, *cells):
    next(control for control in driver.top.controls() if control.name == brush).act("confirm")
    drag(driver, *cells)


def drag(driver, *cells):
    points = [driver.top.draft_view.view.pixel(*middle(cell)) for cell in cells]
    driver.top.press(*points[0])
    for point in points:
        driver.top.drag(*point)
    driver.top.release(*points[-1])


def layer(document, name):
    draft = document.draft
    return "\n".join(
        " ".join(draft.token(name, (row, col)) for col in range(draft.cols)) for row in range(draft.rows)
    )


def answer(driver, option, text):
    driver.control(option).act("confirm")
    driver.run(0.1)
    driver.top.type(text)
    driver.keys("enter")


def easy_bed(name):
    """Any move wins it."""
    return BY_HAND.replace("Plot", name).replace("5000", "10").replace("[1000, 2000, 3000]", "[1, 2, 3]")


def pack_in(folder, pack_file, *beds):
    folder.mkdir(parents=True, exist_ok=True)
    for name in beds:
        (folder / f"{name}.toml").write_text(easy_bed(name))
    if pack_file:
        (folder / "pack.toml").write_text(pack_file)
    return folder


def win(driver):
    """From the card before an easy bed to the card after it."""
    while driver.screen != "PlayScreen":
        driver.keys("enter")
    driver.settle()
    driver.make([hint(driver.top.game)])
    assert driver.screen == "ResultCard"
