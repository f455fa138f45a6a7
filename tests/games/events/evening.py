"""An event, run through its routes."""


class Evening:
    """The organiser has no seat unless they join."""

    def __init__(self, site, people, game="island", **plan):
        self.site, self.organiser = site, site.guest("Olga")
        opened = site.http.post(
            "/api/events", json={"game": game, **plan}, headers=self.organiser.headers
        )
        assert opened.status_code == 201, opened.text
        self.code = opened.json()["code"]
        self.guests = {self.organiser.player: self.organiser}
        self.people = [self.arrive(f"Player {number}") for number in range(people)]

    def arrive(self, name):
        guest = self.site.guest(name)
        self.guests[guest.player] = guest
        self.do("join", guest)
        return guest

    def get(self, viewer=None, path=""):
        headers = viewer.headers if viewer else {}
        return self.site.http.get(f"/api/events/{self.code}{path}", headers=headers).json()

    def post(self, step, who=None, **body):
        headers = (who or self.organiser).headers
        return self.site.http.post(f"/api/events/{self.code}/{step}", json=body, headers=headers)

    def do(self, step, who=None, **body):
        answer = self.post(step, who, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def refusal(self, step, who=None, **body):
        answer = self.post(step, who, **body)
        assert answer.is_client_error, answer.text
        return answer.json()["key"]

    def sockets(self, table):
        return [self.site.connect(table["code"], self.guests[each]) for each in table["players"]]

    def win(self, table, seat=0):
        """The others resign, and that seat claims the game. Gives its socket."""
        sockets = self.sockets(table)
        winner = sockets.pop(seat)
        for socket in sockets:
            socket.do("resign")
            socket.close()
        winner.do("claim_win")
        winner.close()
        return winner

    def play_round(self):
        """Each table's first seat wins. Gives the tables."""
        tables = self.do("next")["tables"]
        for table in tables:
            self.win(table)
        return tables

    def points(self):
        return {row["player"]: row["points"] for row in self.get()["standings"]}
