"""Catches a game as it ends. A trigger in the soak's own database holds the transaction at one
stage, so that a fault lands exactly there, and the servers run unchanged."""

from benchmarks.soak.cluster import Cluster

STAGES = {
    "written": "TRIGGER written BEFORE INSERT ON games_game",
    "committed": "CONSTRAINT TRIGGER committed AFTER INSERT ON games_game INITIALLY DEFERRED",
    "recorded": "TRIGGER recorded BEFORE INSERT ON games_seatrecord",
}

_HOLD = """
CREATE TABLE soak_aim (stage text);
CREATE FUNCTION soak_hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    WHILE EXISTS (SELECT FROM soak_aim WHERE stage = TG_NAME) LOOP
        PERFORM pg_sleep(0.05);
    END LOOP;
    RETURN NEW;
END $$
"""


class Endings:
    def __init__(self, cluster: Cluster) -> None:
        self._query = cluster.query
        self.stage: str | None = None
        self._query(_HOLD)
        for trigger in STAGES.values():
            self._query(f"CREATE {trigger} FOR EACH ROW EXECUTE FUNCTION soak_hold()")

    def hold(self, stage: str) -> None:
        self._query("INSERT INTO soak_aim VALUES (%s)", stage)
        self.stage = stage

    def caught(self) -> int | None:
        """The number of a server that is being held."""
        held = self._query(
            "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        )
        return int(held[0][0]) if held else None

    def release(self) -> None:
        self._query("DELETE FROM soak_aim")
        self.stage = None
