from games.engines.chance import SeededChance

DIE = range(1, 7)


def test_a_seeded_deals_dice_are_the_same_whatever_else_is_drawn_between_them():
    plain, busy = SeededChance("seed"), SeededChance("seed")
    for cards in range(20):
        for _ in range(cards % 3):
            busy.draw("card", [3, 4, 5])
        assert plain.choose("die", DIE) == busy.choose("die", DIE)


def test_a_seeded_deal_goes_on_from_where_a_game_has_got_to():
    whole, resumed = SeededChance("seed"), SeededChance("seed", {"die": 12})
    thrown = [whole.choose("die", DIE) for _ in range(40)]
    assert [resumed.choose("die", DIE) for _ in range(28)] == thrown[12:]
    assert set(thrown) == set(DIE)
