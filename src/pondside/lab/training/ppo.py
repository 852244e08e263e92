"""One update of the networks from a batch of games.

The value learns from how the games went on. The policy learns from the search's tries where there are any, and
otherwise by proximal policy optimisation with generalised advantages.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Final, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pondside.core.layers import ONE
from pondside.core.learning import SCORE
from pondside.lab.training.model import Model
from pondside.lab.training.self_play import Track

MINIBATCH: Final = 512
CLIP: Final = 0.25
PASSES: Final = 2
"""How often a batch is gone through."""
CREDIT: Final = 0.65
"""How much of what follows the next decision counts towards a move's advantage. The value stands in for the rest."""
HINDSIGHT: Final = 0.75
"""The same for what the value learns."""
LEAD: Final = 0.4
"""What a gain of 1 in the lead counts for, beside the win."""
PATIENCE: Final = 0.88
"""A gain in the lead counts so much less for each decision that it is away. Near gains are the quickest to learn."""
BREADTH: Final = 3.0
"""A tried move counts e times less for each so much that its score is behind."""
WILD_MISS: Final = 25.0
"""A try that is further than this from its score pulls no harder."""


class Lesson(NamedTuple):
    """What an update found."""

    decisions: int
    entropy: float
    value_error: float
    """The mean square of the gap between the winning chance that was told and the result, before learning from it."""


class _Batch:
    """All the decisions, track after track."""

    def __init__(self, tracks: Sequence[Track]) -> None:
        self.lengths = torch.tensor([len(track.counts) for track in tracks])
        self.counts = _joined([track.counts for track in tracks], np.int64)
        self.chosen = _joined([track.chosen for track in tracks], np.int64)
        self.log_odds = _joined([track.odds for track in tracks], np.float32).log()
        self.firsts = self.counts.cumsum(0) - self.counts
        self.positions = _bytes([track.positions for track in tracks], len(self.counts)) / ONE
        self.moves = _bytes([track.moves for track in tracks], int(self.counts.sum()))
        self.tries = _joined([track.tries for track in tracks], np.float32)
        self.leads = _joined([track.leads for track in tracks], np.float32)
        self.results = torch.tensor([(track.win, track.lead) for track in tracks])
        self.weak_rivals = torch.tensor([track.weak_rivals for track in tracks]).repeat_interleave(self.lengths)

    def surprises(self, values: Tensor, reach: float) -> Tensor:
        """For each decision, how much better things went than `values` said, with each later one counting less.

        A value is the chance of winning, and the gain in the lead that is to come.
        """
        ends, told = self.lengths.cumsum(0).numpy() - 1, values.numpy()
        kept, now = np.array([1, PATIENCE], np.float32), np.outer(self.leads, np.array([0, 1], np.float32))
        found = np.roll(now + kept * told, -1, axis=0) - now - told
        found[ends] = self.results.numpy() - now[ends] - told[ends]
        lengths = self.lengths.numpy()
        for back in range(1, lengths.max()):
            places = ends[lengths > back] - back
            found[places] += reach * kept * found[places + 1]
        return torch.from_numpy(found)

    def moves_of(self, decisions: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Their moves' rows, each move's place among these decisions, and the chosen moves' places."""
        counts = self.counts[decisions]
        owners, starts = torch.repeat_interleave(counts), counts.cumsum(0) - counts
        rows = (self.firsts[decisions] - starts)[owners] + torch.arange(len(owners))
        return rows, owners, starts + self.chosen[decisions]


def _joined(lists: Sequence[Sequence[float]], kind: type) -> Tensor:
    return torch.from_numpy(np.fromiter(chain.from_iterable(lists), kind))


def _bytes(parts: list[bytes], rows: int) -> Tensor:
    return torch.frombuffer(bytearray().join(parts), dtype=torch.int8).reshape(rows, -1)


def _log_shares(scores: Tensor, owners: Tensor, decisions: int) -> Tensor:
    """The log-softmax over each decision's moves."""
    best = torch.zeros(decisions).scatter_reduce(0, owners, scores.detach(), "amax", include_self=False)
    lowered = scores - best[owners]
    return lowered - torch.zeros(decisions).index_add(0, owners, lowered.exp()).log().index_select(0, owners)


def _misjudgement(logs: Tensor, owners: Tensor, tries: Tensor, chances: Tensor) -> Tensor:
    """How far the gaps between the scores of a decision's moves are from the gaps between their tries.

    Gaps in winning chance shrink as a game is decided, so they are scaled back up by the value's `chances`.
    """
    stakes = SCORE * (0.15 + 1.7 * (chances * (1 - chances)).sqrt())
    weights = (logs.detach() / BREADTH).exp() * ~tries.isnan()
    misses = logs - tries.nan_to_num() / stakes[owners]
    zeros = torch.zeros(len(chances))
    means = zeros.index_add(0, owners, weights * misses.detach()) / (zeros.index_add(0, owners, weights) + 1e-9)
    losses = functional.huber_loss(misses, means[owners], reduction="none", delta=WILD_MISS)
    return (weights * losses).sum() / weights.sum().clamp(min=1) / 10  # about the size of the value's loss


def learn(model: Model, optimiser: torch.optim.Optimizer, tracks: Sequence[Track], bonus: float, seed: int) -> Lesson:
    """`bonus` rewards entropy, which keeps the policy trying other moves, and its sealed choices mixed."""
    batch = _Batch(tracks)
    size, generator = len(batch.counts), torch.Generator().manual_seed(seed)
    with torch.no_grad():
        odds, leads = model.values(batch.positions, batch.weak_rivals)
    values = torch.stack([odds.sigmoid(), leads], dim=1)
    targets = values + batch.surprises(values, HINDSIGHT)
    advantages = batch.surprises(values, CREDIT) @ torch.tensor([1.0, LEAD])
    advantages = (advantages - advantages.mean()) / (advantages.std(correction=0) + 1e-6)
    entropies = []
    order = torch.cat([torch.randperm(size, generator=generator) for _ in range(PASSES)])
    for part in order.tensor_split(PASSES * max(1, round(size / MINIBATCH))):
        positions, (rows, owners, chosen) = batch.positions.index_select(0, part), batch.moves_of(part)
        moves = batch.moves.index_select(0, rows).float().mul_(1 / ONE)
        logs = _log_shares(model.scores(positions, moves, owners), owners, len(part))
        entropy = -(logs.exp() * logs).sum() / len(part)
        if len(batch.tries):
            gain = -_misjudgement(logs, owners, batch.tries[rows], values[part, 0])
        else:
            ratios, advantage = (logs.index_select(0, chosen) - batch.log_odds[part]).exp(), advantages[part]
            gain = torch.minimum(ratios * advantage, ratios.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        (odds, leads), target = model.values(positions, batch.weak_rivals[part]), targets[part]
        error = functional.binary_cross_entropy_with_logits(odds, target[:, 0].clamp(0, 1))
        error = error + 2 * functional.mse_loss(leads, target[:, 1])
        torch.autograd.backward(error - gain - bonus * entropy)
        optimiser.step()
        optimiser.zero_grad()
        entropies.append(entropy.item())
    model.keep_in_range()
    gaps = values[:, 0] - batch.results[:, 0].repeat_interleave(batch.lengths)
    return Lesson(size, sum(entropies) / len(entropies), gaps.square().mean().item())
