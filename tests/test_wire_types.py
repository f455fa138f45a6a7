"""The client's JSDoc types say just what the server sends, as TypeScript's compiler judges."""

import json

from msgspec import inspect as types

from games.engines.catalog import engine_for, engines
from games.rooms.protocol import messages
from scripts.surface.wire import JSON_TYPES, is_sent, sent_by
from tests.harness.node.typescript import CLIENT, fits, has_every_field, untrue
from tests.harness.play import play, seated

SHELL = f'import("{CLIENT}/shell/messages.js")'
CONTRACT = f'import("{CLIENT}/shell/contract.js")'
RECORDS = f'import("{CLIENT}/records/types.js")'
# A message's struct holds these as ready-made JSON, so they are checked by their own types.
CHECKED_APART = {"state": ["room", "result"], "history": ["moves"]}


def declared(shape, is_there=is_sent):
    """A msgspec type in TypeScript. `is_there` says which fields are never left out."""

    def of(part):
        return declared(part, is_there)

    match shape:
        case types.Metadata():
            return of(shape.type)
        case types.UnionType(alternatives):
            return f"({' | '.join(map(of, alternatives))})"
        case types.LiteralType(values):
            return f"({' | '.join(map(json.dumps, values))})"
        case types.EnumType(enum):
            return f"({' | '.join(json.dumps(each.value) for each in enum)})"
        case types.CollectionType():
            return f"{of(shape.item_type)}[]"
        case types.TupleType(items):
            return f"[{', '.join(map(of, items))}]"
        case types.DictType(key, value):
            record = f"Record<{of(key)}, {of(value)}>"
            return f"Partial<{record}>" if isinstance(key, types.LiteralType) else record
        case types.StructType(tag=tag):
            fields = [declared_field(shape, field, is_there) for field in shape.fields]
            return f"{{{', '.join([f'type: {tag!r}'] * bool(tag) + fields)}}}"
    return (JSON_TYPES | {types.AnyType: "any", types.RawType: "any"})[type(shape)]


def declared_field(struct, field, is_there):
    name, kind = field.encode_name, declared(field.type, is_there)
    if is_there(struct, field):
        return f"{name}: {kind}"
    # What is left out when it has its default is never sent as that.
    never_null = is_there is is_sent and field.default is None
    return f"{name}?: NonNullable<{kind}>" if never_null else f"{name}?: {kind}"


def agree(name, shape, client, but=()):
    """Claims that the client is ready for all that is sent, and names just the same fields."""
    server = declared(types.type_info(shape))
    for field in but:
        server, client = (f'Omit<{each}, "{field}">' for each in (server, client))
    return {
        f"{name}: what is sent fits": fits(server, client),
        f"{name}: the client has every field": has_every_field(client, of=server),
        f"{name}: the client invents no field": has_every_field(server, of=client),
    }


def test_each_games_types_agree_with_its_engines_structs(tmp_path):
    claims = {}
    for key, engine in engines().items():
        kinds = f'import("{CLIENT}/{key}/types.js").{key.capitalize()}'
        for part, shape in sent_by(engine).items():
            claims |= agree(f"{key} {part}", shape, f'{kinds}["{part}"]')
        taken = declared(types.type_info(engine.action_type), lambda struct, field: field.required)
        claims[f"{key}: the client's actions are taken"] = fits(f'{kinds}["action"]', taken)
    assert untrue(claims, tmp_path) == {}


def test_the_shells_types_agree_with_the_sockets_structs(tmp_path):
    claims = agree("room", messages.Room, f"{SHELL}.Room")
    claims |= agree("move", messages.Move, f"{CONTRACT}.Move", but=["events"])
    tagged = [each for each in vars(messages).values() if hasattr(each, "__struct_config__")]
    for message in tagged:
        if tag := message.__struct_config__.tag:
            client = f'Extract<{SHELL}.Message, {{type: "{tag}"}}>'
            claims |= agree(tag, message, client, but=CHECKED_APART.get(tag, ()))
    assert untrue(claims, tmp_path) == {}


def test_the_clients_types_fit_the_answers_that_have_no_structs(
    site, connect, tmp_path, monkeypatch
):
    [alone] = seated(site, connect, ["Ada"], bots=["beginner"])
    alone.until(lambda: alone.legal)
    oks = [alone.do("ping"), alone.do("hint"), alone.do("check", action=alone.legal[0])]
    oks.append(alone.do("look_back", seq=alone.seq))
    failure = alone.ask("act", seq=0, action={})

    ada, bob = seated(site, connect, visibility="public")
    play([ada, bob], moves=30)
    listed = site.http.get("/api/rooms").json()["rooms"]
    bob.do("resign")
    ada.do("claim_win")
    game = f"/api/games/{ada.room['game_id']}"
    [history] = connect(ada.code, ada.guest).of_type("history")
    # A short game against a bot, whose last move has its reaction.
    monkeypatch.setattr(type(engine_for("railway")), "most_moves", 4)
    [cyd] = seated(site, connect, ["Cyd"], bots=["beginner"])
    play([cyd])
    [short] = connect(cyd.code, cyd.guest).of_type("history")
    remarked = site.http.get(f"/api/games/{cyd.room['game_id']}").json()["moves"][-1]
    answers = {
        f"{CONTRACT}.Move": [*history["moves"][:3], short["moves"][-1]],
        f"{SHELL}.Ok": oks,
        f"{SHELL}.Failure": [failure],
        f"{SHELL}.ListedRoom": listed,
        f"{SHELL}.Catalog": [site.http.get("/api/catalog").json()],
        f"{SHELL}.Player": [site.http.get("/api/me", headers=ada.guest.headers).json()["player"]],
        f"{RECORDS}.GameRecord": [site.http.get(f"{game}/record").json()],
        f"{RECORDS}.FinishedGame": [
            (whole := site.http.get(game).json()) | {"moves": [*whole["moves"][:3], remarked]}
        ],
    }
    claims = {}
    for client, samples in answers.items():
        # A JSON value is also the TypeScript type that has only that value.
        server = " | ".join(map(json.dumps, samples))
        claims[f"{client}: what is sent fits"] = fits(server, client)
        claims[f"{client}: the client invents no field"] = has_every_field(server, of=client)
    assert untrue(claims, tmp_path) == {}
