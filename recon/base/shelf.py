"""Values that are too many to hold in memory."""

import pickle
import tempfile
import weakref
import zlib
from collections.abc import Sequence
from typing import Any, TypeVar

from recon.base.errors import ReconError

Item = TypeVar("Item")
_IN_MEMORY = 1 << 24  # bytes, packed; past this a shelf moves to a temporary file


class Shelf(Sequence[Item]):
    """A list that keeps its items packed, and makes a new copy of one whenever it is asked for."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 (It is closed with the shelf.)
        self._starts = [0]
        weakref.finalize(self, self._file.close)

    def append(self, item: Item) -> None:
        try:
            self._file.seek(self._starts[-1])
            self._file.write(zlib.compress(pickle.dumps(item, 5), 1))
            self._file.flush()
        except OSError as error:
            raise ReconError(
                f"{tempfile.gettempdir()}: cannot be written ({error.strerror}); "
                "make room there, or set TMPDIR to a folder that has some"
            ) from error
        self._starts.append(self._file.tell())

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number = range(len(self))[index]
        self._file.seek(self._starts[number])
        return pickle.loads(zlib.decompress(self._file.read(self._starts[number + 1] - self._starts[number])))
