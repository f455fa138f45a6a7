"""How a player begins and ends: a guest joins an account, and anyone can be erased."""

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from accounts.discord_profile import DiscordProfile
from accounts.identity import refuse_banned
from accounts.models import Player, Token, TransferLink
from accounts.words import translatable

ERASED_NAME = translatable("Former player")

guest_merged = Signal()
"""Sent with `guest` and `account`, inside the transaction that merges them. A receiver that raises
a `Refusal` stops the sign-in."""


@transaction.atomic
def sign_in(profile: DiscordProfile, visitor: Player | None) -> Player:
    """The account of this Discord user, which takes over the visitor if that is a guest."""
    account, _ = Player.objects.select_for_update(no_key=True).get_or_create(discord_id=profile.id)
    refuse_banned(account)
    # A name that they or a moderator chose here outlasts later sign-ins.
    if account.name == account.discord_name:
        account.rename(profile.name)
    account.discord_name = profile.name
    account.avatar_url = profile.avatar_url
    account.save()
    if visitor and not visitor.signed_in:
        refuse_banned(visitor)
        _merge(visitor, account)
    return account


@transaction.atomic
def erase(player: Player) -> None:
    """The rows stay, since other people's games refer to them, but say nothing of who it was."""
    selves = Player.objects.filter(Q(pk=player.pk) | Q(merged_into=player))
    player.rename(ERASED_NAME)
    selves.update(
        name=ERASED_NAME, discord_name="", avatar_url="", erased=True, changed_at=timezone.now()
    )
    # Otherwise deleting an account would lift its ban.
    selves.filter(banned=False).update(discord_id=None)
    _revoke_secrets(player)


def _merge(guest: Player, account: Player) -> None:
    unmerged = Player.objects.filter(pk=guest.pk, merged_into=None)
    if unmerged.update(merged_into=account, changed_at=timezone.now()):
        # Their tables now show the account's name, which is as new there as any other.
        guest.mark_if_new(account.name)
        guest.save(update_fields=["named_at"])
        _revoke_secrets(guest)
        guest_merged.send(Player, guest=guest, account=account)


def _revoke_secrets(player: Player) -> None:
    for kind in (Token, TransferLink):
        kind.objects.filter(player=player).delete()
