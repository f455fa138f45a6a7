from tests.harness.play import seated


def test_chat_arrives_exactly_as_typed_and_comes_back_after_a_reload(site, connect):
    ada, bob = seated(site, connect)
    wes = connect(ada.code, site.guest("Wes"))
    lines = [(ada, '  <b>"hi"</b> &amp; \x00\n'), (wes, "Привет 🚂"), (bob, "🚂" * 500)]
    for socket, text in lines:
        socket.do("chat", text=text)

    said = [("Ada", lines[0][1]), ("Wes", lines[1][1]), ("Bob", lines[2][1])]
    assert [(line["name"], line["text"]) for line in bob.of_type("chat")] == said
    assert connect(ada.code, ada.guest).messages[1]["chat"] == bob.of_type("chat")


def test_long_blank_and_nameless_chat_is_refused(site, connect):
    ada, _ = seated(site, connect)
    assert ada.refusal("chat", text="a" * 501) == "malformed"
    assert ada.refusal("chat", text=" \n") == "malformed"
    assert connect(ada.code).refusal("chat", text="Who am I?") == "forbidden"
    assert ada.of_type("chat") == []


def test_chat_that_is_sent_again_is_said_once(site, connect):
    ada, _ = seated(site, connect)
    for _ in range(2):
        ada.do("chat", id="same", text="Hello")
    assert len(ada.of_type("chat")) == 1
