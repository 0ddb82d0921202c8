from greenhouse.art.canvas import Canvas
from greenhouse.components.stage_resources import Expected, View
from greenhouse.ecs import Stage
from greenhouse.effects.callouts import banner_parts
from greenhouse.language.words import spoken


def paint_ahead(stage: Stage) -> None:
    """Paint one of the pictures that are `Expected`, so that no frame takes long over them."""
    canvas, expected, cell = stage[Canvas], stage[Expected], stage[View].cell
    if expected.language is not spoken():
        stage.put(Expected())
        return
    if not expected.pictures:
        parts = banner_parts(stage, expected.headlines.pop())
        expected.pictures.update((sprite.picture, sprite.size) for _, sprite in parts)
    while expected.pictures:
        picture, size = expected.pictures.pop()
        if not canvas.has(picture, size * cell):
            canvas.texture(picture, int(size * cell) or 1)
            return
