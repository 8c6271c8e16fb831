"""Takes a big screen through a game, and says where its pieces lie. Any browser can carry it."""

from tests.browser.rooms import scripted

PIECES = """(() => {
  const pieces = `.qr, .code, .lid, .token, .chip, .game-box, .ms-cell, .ms-stick, .fish-place,
    .fish-tile, .fish-cards, .th-house, .th-thing, .th-moon, .podium li`;
  for (const animation of document.getAnimations()) animation.cancel();
  return [...document.querySelectorAll(pieces)].map((piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    return [piece.getAttribute("class") || piece.tagName, x, y, width, height];
  });
})()"""
STAGE = "(document.querySelector('.frame[data-stage]') || { dataset: {} }).dataset.stage || null"
CLOSE_ENOUGH_PX = 24
"""On a screen of 1920 x 1080. Two engines do not set text quite alike."""


def misplaced(old, new):
    """The pieces that an old engine puts elsewhere than a new one."""
    assert new and [piece[0] for piece in old] == [piece[0] for piece in new]
    return [
        (one, other)
        for one, other in zip(old, new, strict=True)
        if max(abs(a - b) for a, b in zip(one[1:], other[1:], strict=True)) > CLOSE_ENOUGH_PX
    ]


def moments(background, server, code):
    """Plays on, and stops at each kind of stage that waits for the players. None is the lobby."""
    players = [scripted(background, server, code, name) for name in ("Ana", "Bo", "Cy")]
    yield None
    background.run(players[0].do("start"))
    seen = set()
    while True:
        stage = background.run(_next_stage(players))
        if stage in seen:
            return
        seen.add(stage)
        yield stage
        if stage in ("race", "morning"):
            return
        background.run(_move(players, stage))


async def _next_stage(players):
    host = players[0]
    await host.until(lambda: host.stage.get("open") and host.stage["name"] != "night")
    return host.stage["name"]


async def _move(players, stage):
    """All make whatever move of this stage the room will take from them."""
    host, left = players[0], players[0].stage["id"]
    for seat, player in enumerate(players):
        await player.until_open(stage)
        view = player.view
        card = next(filter(None, view.get("table", ["-"]))).split("-")
        move = {
            "choose": {"colour": card[seat % 2]},
            "flip": {},
            "give": {"tile": seat},
            "guess": {"back": "dots"},
            "study": {"do": "sleep"},
        }[stage]
        await player.act({"seat": seat, "do": stage} | move)
        if player.stage["id"] != left:
            break
    await host.until(lambda: host.stage["id"] != left)
