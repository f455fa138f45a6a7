"""Watching what the real code does, without changing it."""


def spy(monkeypatch, owner, name):
    """A list that gains the arguments and the result of each call."""
    calls, real = [], getattr(owner, name)

    def noted(*arguments):
        calls.append((arguments, result := real(*arguments)))
        return result

    monkeypatch.setattr(owner, name, noted)
    return calls
