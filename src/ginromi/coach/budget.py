"""Says how much work the search and the coach may do. Importing this does not load the engine."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Budget:
    expert: str = "expert"
    """This bot is seated for the level `expert`, and is recorded under this name."""
    hint_rollouts: int = 3000
    question_rollouts: int = 8000
    """A remembered position gets this many, and so does the answer to a drill."""
    completions: int = 8
    """What is forgotten of a position is made up in this many ways."""
    move_rollouts: int = 1000
    """A review spends at most this many on one decision."""
    deal_rollouts: int = 40_000
    """A very long deal gets fewer for each decision, so that its review stays quick."""
    hindsight_draws: int = 31
    """Where the lead and the luck need whole deals played, they try this many next cards."""
    few_samples: bool = False
    """Errors are widened, since so few samples may understate their own spread."""

    def bot_for(self, name: str) -> str:
        """Return the bot that is seated when this one is asked for."""
        return self.expert if name == "expert" else name


FULL_BUDGET = Budget()
SMALL_BUDGET = Budget(
    expert="expert:rollouts=0",
    hint_rollouts=100,
    question_rollouts=300,
    completions=3,
    move_rollouts=100,
    deal_rollouts=3200,
    hindsight_draws=3,
    few_samples=True,
)
"""This suits the engine as plain Python, in a browser or while the compiler is still at work."""
