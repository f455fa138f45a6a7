"""What a room tells its bots about who else is at the table."""

from tests.harness.local import PromptBots
from tests.harness.play import seated


def test_bots_are_told_which_seats_are_people(site, connect, monkeypatch):
    told, think = set(), PromptBots.think

    async def listening(self, level, sight):
        told.add(sight.people)
        return await think(self, level, sight)

    monkeypatch.setattr(PromptBots, "think", listening)
    [ada] = seated(site, connect, ["Ada"], bots=["beginner"] * 2, game="island")
    for _ in range(3):
        ada.until(lambda: ada.legal)
        ada.act()
    assert told == {(ada.seat,)}
