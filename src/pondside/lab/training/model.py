"""The networks of `core/network.py` in PyTorch, with the further outputs and inputs that only training needs."""

from collections.abc import Mapping
from typing import Final

import torch
from torch import Tensor, nn

from pondside.core import tensors
from pondside.core.layers import MOST, ONE, WEIGHT_ONE

POSITION_WIDTH: Final = 96
MOVE_WIDTH: Final = 64
SURVEY_WIDTH: Final = 128
LAST_WIDTH: Final = 32
FIRST_LIKING: Final = 2.5
"""An untrained policy follows the heuristic about this closely, so it needn't learn that first."""
HEAVIEST: Final = (2**15 - 1) / WEIGHT_ONE


class Model(nn.Module):  # type: ignore[misc]
    def __init__(self, position_size: int, move_size: int) -> None:
        super().__init__()
        self.position = nn.Linear(position_size, POSITION_WIDTH)
        self.context = nn.Linear(POSITION_WIDTH, MOVE_WIDTH)
        self.move = nn.Linear(move_size, MOVE_WIDTH, bias=False)
        self.mix = nn.Linear(MOVE_WIDTH, LAST_WIDTH)
        self.score = nn.Linear(LAST_WIDTH, 1, bias=False)
        self.liking = nn.Linear(1, 1, bias=False)
        self.survey = nn.Linear(position_size, SURVEY_WIDTH)
        self.weak_rivals = nn.Linear(1, SURVEY_WIDTH, bias=False)
        self.judge = nn.Linear(SURVEY_WIDTH, LAST_WIDTH)
        self.win = nn.Linear(LAST_WIDTH, 1)
        self.lead = nn.Linear(LAST_WIDTH, 1)
        for layer in (self.move, self.mix):
            nn.init.kaiming_uniform_(layer.weight)
        for layer in (self.survey, self.judge):  # most units begin active, so the value begins smooth and almost linear
            nn.init.constant_(layer.bias, 0.3)
        for layer in (self.score, self.weak_rivals):
            nn.init.normal_(layer.weight, std=0.05)
        nn.init.constant_(self.liking.weight, FIRST_LIKING)

    def scores(self, positions: Tensor, moves: Tensor, owners: Tensor) -> Tensor:
        """`owners` has each move's position."""
        contexts = self.context(_rectified(self.position(positions)))
        hidden = _rectified(torch.addmm(contexts.index_select(0, owners), moves, self.move.weight.T))
        return _rectified(self.mix(hidden)) @ self.score.weight[0] + moves[:, 0] * self.liking.weight[0, 0]

    def values(self, positions: Tensor, weak_rivals: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds of a win, and the gain in the lead that is to come."""
        hidden = _rectified(self.judge(_rectified(self.survey(positions) + self.weak_rivals(weak_rivals[:, None]))))
        return self.win(hidden)[:, 0], self.lead(hidden)[:, 0]

    def keep_in_range(self) -> None:
        """So that the weights fit their 16 bits."""
        for weights in self.parameters():
            weights.data.clamp_(-HEAVIEST, HEAVIEST)

    def whole_numbers(self) -> dict[str, tensors.Tensor]:
        return {
            name: tensors.Tensor(tuple(weights.shape), (weights * WEIGHT_ONE).round().int().flatten().tolist())
            for name, weights in self.state_dict().items()
        }

    def adopt(self, given: Mapping[str, tensors.Tensor]) -> None:
        """The inverse of `whole_numbers`. Raises ValueError if they are of another model."""
        shapes = {name: tuple(weights.shape) for name, weights in self.state_dict().items()}
        if shapes != {name: tensor.shape for name, tensor in given.items()}:
            raise ValueError("their layers aren't those that this version trains")
        self.load_state_dict(
            {name: torch.tensor(given[name].values).reshape(shapes[name]) / WEIGHT_ONE for name in given}
        )


def _rectified(sums: Tensor) -> Tensor:
    return nn.functional.hardtanh(sums, 0.0, MOST / ONE)
