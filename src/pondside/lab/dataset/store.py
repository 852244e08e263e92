"""Writes episodes in Minari's HDF5 format.

Minari writes the metadata. Its own writer of episodes can't compress them, so h5py writes those, in the same layout.
"""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import h5py
import minari
import numpy as np
from minari import EpisodeMetadataCallback
from minari.dataset.minari_storage import MinariStorage

from pondside.lab.dataset.episodes import Episode

CACHE_BYTES: Final = 2**19
"""For HDF5's index of the file, which would otherwise take hundreds of megabytes in a long run."""


class Store:
    def __init__(self, file: Any, env: Any) -> None:
        self._file = file
        self._size, self._actions = env.observation_space.shape[0], int(env.action_space.n)
        self.episodes = self.steps = 0
        cache = file.id.get_mdc_config()
        cache.set_initial_size, cache.initial_size, cache.min_size, cache.max_size = True, *[CACHE_BYTES] * 3
        file.id.set_mdc_config(cache)

    def add(self, episode: Episode, source: str) -> None:
        steps, group = len(episode.actions), self._file.create_group(f"episode_{self.episodes}")
        last = np.arange(steps) == steps - 1
        rewards = last * episode.reward
        _add_deflated(group, "observations", episode.observations, (steps + 1, self._size), np.float32)
        _add_deflated(group, "infos/action_mask", episode.masks, (steps + 1, self._actions), np.bool_)
        group["infos/seat"] = np.full(steps + 1, episode.seat)
        group["actions"], group["rewards"] = np.array(episode.actions, np.int64), rewards
        group["terminations"], group["truncations"] = last & episode.terminated, last & (not episode.terminated)
        whose = {"source": source.encode(errors="replace").decode(), "seat": episode.seat, "player": episode.player}
        group.attrs.update(
            id=self.episodes, total_steps=steps, **whose, **EpisodeMetadataCallback()({"rewards": rewards})
        )
        self.episodes += 1
        self.steps += steps


def _add_deflated(group: Any, name: str, deflated: bytes, shape: tuple[int, int], dtype: type) -> None:
    group.create_dataset(name, shape, dtype, chunks=shape, compression="gzip").id.write_direct_chunk((0, 0), deflated)


def check_folder(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise ValueError("it isn't empty, and a data set needs a folder of its own")


@contextmanager
def writing(folder: Path, env: Any, metadata: Mapping[str, object]) -> Iterator[Store]:
    """The data set has the spaces of the Gymnasium `env`. After an exception, the folder is as it was."""
    is_new, draft = not folder.exists(), folder.absolute() / "unfinished"  # Minari fails on a relative path
    draft.mkdir(parents=True)
    try:
        storage = MinariStorage.new(draft, env.observation_space, env.action_space, env.spec, data_format="hdf5")
        with h5py.File(draft / "main_data.hdf5", "w", libver="v110") as file:
            yield (store := Store(file, env))
        totals = {"total_episodes": store.episodes, "total_steps": store.steps, "dataset_size": storage.get_size()}
        storage.update_metadata({"dataset_id": _id(folder), "minari_version": minari.__version__, **totals, **metadata})
        draft.rename(folder / "data")
    except BaseException:
        shutil.rmtree(draft)
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise


def _id(folder: Path) -> str:
    """Minari's ids end in a version.

    >>> _id(Path("sets/expert-v2")), _id(Path("my games"))
    ('expert-v2', 'my-games-v0')
    """
    name = re.sub(r"[^\w-]", "-", folder.resolve().name)
    return name if re.fullmatch(r".+-v\d+", name) else f"{name}-v0"
