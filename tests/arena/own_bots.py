import sys

from ginromi import bots


class Stubborn:
    """Never finishes a deal."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves()[0]


class Forgetful:
    """Refuses to play both halves of a pair."""

    def __init__(self, seed, like):
        self.bot, self.seats = bots.create(like, seed), set()

    def choose(self, view):
        self.seats.add(view.seat)
        assert len(self.seats) == 1
        return self.bot.choose(view)


class Cheat(Stubborn):
    def choose(self, view):
        return "draw"


class Chatty(Stubborn):
    def __init__(self, seed, share):
        print(repr(share))

    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Quitter(Stubborn):
    def choose(self, view):
        sys.exit()
