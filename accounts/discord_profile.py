"""The little that is kept of what Discord says about someone."""

from contextlib import suppress
from typing import Annotated

import msgspec

from accounts.names import clean_name
from accounts.refusals import Refusal

PICTURES = "https://cdn.discordapp.com"
DEFAULT_AVATARS = 6


class DiscordProfile(msgspec.Struct, frozen=True):
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,20}\Z")]
    username: str
    global_name: str | None = None
    avatar: Annotated[str, msgspec.Meta(pattern=r"(?a)^\w{1,64}\Z")] | None = None

    @property
    def name(self) -> str:
        for shown in (self.global_name or "", self.username):
            with suppress(Refusal):
                return clean_name(shown)
        return "Player"

    @property
    def avatar_url(self) -> str:
        if self.avatar:
            return f"{PICTURES}/avatars/{self.id}/{self.avatar}.png"
        # The picture that Discord itself shows for them.
        return f"{PICTURES}/embed/avatars/{(int(self.id) >> 22) % DEFAULT_AVATARS}.png"
