"""The openings that several tests start from."""

NAMES = ("سارا", "علی", "نیما", "مینا")
RACKS = ("کتابدرسمنوهی", "مادرخانهگلست")


def started(table, game, count, **choices):
    phones = table.seat(*NAMES[:count])
    phones[0].send("choose-game", game=game, choices=choices)
    phones[0].send("start")
    return [phone.until(lambda seen: seen["game"]) for phone in phones]


def poison_offers(table):
    """Three players. سارا has led, and the other two are asked for a card."""
    phones = started(table, "poison", 3, first_judge=1)
    phones[0].act("play", cards=[0])
    return [phones[0], *(phone.asked("offer") for phone in phones[1:])]


def keep_secret(phone, rack, *words):
    """At a real table: type the rack, try each word, and keep the last."""
    phone.asked("rack").act("take-rack", tiles=rack)
    phone.asked("secret")
    for word in words:
        phone.act("propose", word=word)
        phone.until(lambda seen, word=word: (seen["view"]["own"]["draft"] or {}).get("word") == word)
    phone.act("keep")


def amirza_hand(table, secret="کتاب", **choices):
    """سارا is to move, and علی's secret is خانه."""
    sara, ali = started(table, "amirza", 2, referee=True, **choices)
    keep_secret(sara, RACKS[0], secret)
    keep_secret(ali, RACKS[1], "خانه")
    return sara, ali
