"""Layouts that agree with a view, listed or sampled, and the questions that they answer."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import BattleshipError
from ._native import Layout, Listing, View
from ._players import CellLike
from ._progress import Progress, reporting
from ._values import Cell, Report

if TYPE_CHECKING:
    from typing_extensions import Self

_Mask = NDArray[np.bool_] | Sequence[bool]


class Positions(NamedTuple):
    """Where one ship lies in each layout: its top or left cell, counted from 0, and its lie."""

    row: NDArray[np.int16]
    column: NDArray[np.int16]
    across: NDArray[np.bool_]


class _PositionsByShip(Mapping[str, Positions]):
    """It makes a ship's arrays when they are asked for, as they are large."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._fleet = listing.view.rules.fleet

    def __getitem__(self, ship: str) -> Positions:
        if ship not in self:
            raise KeyError(f"there is no ship {ship!r}; they are {', '.join(self)}")
        return Positions(*self._listing.positions(ship))

    def __contains__(self, ship: object) -> bool:
        return ship in self._fleet

    def __iter__(self) -> Iterator[str]:
        return iter(self._fleet)

    def __len__(self) -> int:
        return len(self._fleet)

    def __repr__(self) -> str:
        return f"<Positions of {', '.join(self)}>"


class _Questions:
    """What a listing and samples share. Narrowing gives a new one, and keeps the order."""

    is_uniform: bool

    def _listed(self) -> Listing:
        raise NotImplementedError

    def _like(self, listing: Listing) -> "Self":
        raise NotImplementedError

    @property
    def view(self) -> View:
        """The view that they agree with. It has the reports given to `after`, but no mask."""
        return self._listed().view

    @property
    def odds(self) -> NDArray[np.float64]:
        """For each cell, the share of the layouts that have a ship there; 0 if there is none."""
        return self._listed().odds()

    @property
    def ship_odds(self) -> dict[str, NDArray[np.float64]]:
        """The same for each ship alone, by its name."""
        return self._listed().ship_odds()

    @property
    def best(self) -> Cell | None:
        """The likeliest untried cell; None if no layout has a ship in one."""
        view = self.view
        odds = self.odds * view.mask
        return view.rules.cell(odds.argmax()) if odds.any() else None

    @property
    def positions(self) -> Mapping[str, Positions]:
        """Each ship's `Positions` by its name: arrays of `row`, `column` and `across`."""
        return _PositionsByShip(self._listed())

    @property
    def grids(self) -> NDArray[np.int8]:
        """Each one's `Layout.grid`, stacked."""
        return self._listed().grids()

    def covered(
        self, cells: Iterable[CellLike] | CellLike | NDArray[np.bool_], ship: str | None = None
    ) -> NDArray[np.int16]:
        """For each layout, how many of `cells` hold a ship, or the `ship` of this name.

        They are a list of cells, one cell, or a boolean array of the board's shape.
        """
        listing = self._listed()
        return listing.covered(_as_cells(cells, listing.view), ship).view(np.int16)

    def after(self, report: Report | str) -> "Self":
        """Those that would give this report next, such as "B7 sunk cruiser". There may be none.

        A report that no view can hold, such as a sinking after too few hits, leaves none and is
        not added to `view`. A tried cell, or a report that the rules never give, is refused.
        """
        listing = self._listed()
        try:
            return self._like(listing.after(report))
        except BattleshipError as error:
            if error.kind != "impossible":
                raise
        return self.take([])

    def take(self, indices: ArrayLike) -> "Self":
        """Those at `indices`, in that order."""
        array = np.asarray(indices)
        if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
            raise TypeError("indices must be a flat array of integers")
        if array.dtype == np.uint64:
            # The largest would turn negative.
            array = np.minimum(array, 2**62)
        return self._like(self._listed().take(np.require(array, np.int64, ["C", "A"])))

    def sample(self, count: int, *, seed: int | None = None) -> "Samples":
        """`count` of them, each drawn uniformly from all."""
        drawn = self._listed().sample(count, seed)
        return Samples._of(drawn, self.is_uniform)

    def _select(self, mask: object) -> "Self":
        array = np.asarray(mask) if isinstance(mask, list) or hasattr(mask, "__array__") else None
        if array is None or array.ndim == 0:
            found = type(mask).__name__
            raise TypeError(f"layouts take an index, a slice or a boolean mask, not {found}")
        if array.size and array.dtype != np.bool_:
            raise TypeError(
                f"a mask must be boolean, not {array.dtype}; "
                "compare it, as in `counts > 0`, or give indices to `take`"
            )
        if array.ndim != 1:
            raise BattleshipError(f"a mask has one value for each layout, not shape {array.shape}")
        return self._like(self._listed().select(np.ascontiguousarray(array, bool).view(np.uint8)))


def _is_integer(value: object) -> bool:
    return isinstance(value, SupportsIndex) and np.ndim(value) == 0  # type: ignore[arg-type]


def _is_mask(cells: object, shape: tuple[int, int]) -> bool:
    """Whether it has a flag for each cell. Those must not pass for the actions 0 and 1."""
    if isinstance(cells, list) and cells:
        return isinstance(cells[0], bool | np.bool_) or _is_mask(cells[0], (0, 0))
    if not isinstance(cells, np.ndarray):
        return False
    # On a board of two cells, 0 and 1 may be just that.
    has_every_cell = cells.size == shape[0] * shape[1] > 2
    is_of_pairs = cells.ndim == 2 and cells.shape[1] == 2
    return cells.dtype == np.bool_ or (
        has_every_cell and not is_of_pairs and bool(np.isin(cells, (0, 1)).all())
    )


def _is_by_axis(cells: object) -> bool:
    """Whether it is like the result of `np.where`, whose arrays must not pass for cells."""
    if not isinstance(cells, tuple) or len(cells) not in (1, 2):
        return False
    return all(isinstance(it, np.ndarray) and it.ndim == 1 for it in cells)


def _as_cells(cells: Any, view: View) -> Any:
    if _is_by_axis(cells):
        raise TypeError(
            "a tuple of arrays, as from `np.where(mask)`, could be cells or rows and columns; "
            "pass the mask itself, or a list of cells"
        )
    if _is_mask(cells, view.rules.shape):
        mask = np.asarray(cells)
        if mask.dtype != np.bool_:
            raise TypeError(f"a mask of cells must be boolean, not {mask.dtype}")
        if mask.shape not in (view.rules.shape, (view.mask.size,)):
            raise BattleshipError(f"the board's shape is {view.rules.shape}, not {mask.shape}")
        return np.flatnonzero(mask)
    is_pair = isinstance(cells, tuple) and len(cells) == 2 and all(map(_is_integer, cells))
    return [cells] if is_pair or isinstance(cells, str) or _is_integer(cells) else cells


class Layouts(_Questions, Sequence[Layout]):
    """Layouts that agree with a view, in a byte or two for each ship: see `layouts`.

    It never changes. An index gives a `Layout`; a slice, or a boolean mask with a value for each
    layout, gives a narrower `Layouts`.
    """

    is_uniform = True

    def __init__(self, listing: Listing) -> None:
        if not isinstance(listing, Listing):
            raise TypeError("call `layouts(view)` to make one")
        self._listing = listing

    def _listed(self) -> Listing:
        return self._listing

    def _like(self, listing: Listing) -> "Self":
        return type(self)(listing)

    def __len__(self) -> int:
        return len(self._listing)

    @overload
    def __getitem__(self, key: SupportsIndex) -> Layout: ...
    @overload
    def __getitem__(self, key: slice | _Mask) -> "Self": ...
    def __getitem__(self, key: Any) -> "Layout | Self":
        if isinstance(key, slice):
            return self._like(self._listing.sliced(key))
        # A lone True is a comparison that was meant to give a mask.
        if _is_integer(key) and not isinstance(key, bool | np.bool_):
            return self._listing.get(operator.index(key))
        return self._select(key)

    def __iter__(self) -> Iterator[Layout]:
        # Unlike `map`, a generator lets Ctrl-C and other threads in during `list(self)`.
        return (self._listing.get(index) for index in range(len(self)))

    def __contains__(self, layout: object) -> bool:
        return isinstance(layout, Layout) and self._listing.contains(layout)

    def __eq__(self, other: object) -> bool:
        return self._listing == other._listing if isinstance(other, Layouts) else NotImplemented

    def __deepcopy__(self, memo: object) -> "Self":
        return self

    def __repr__(self) -> str:
        return f"<Layouts: {len(self):,}>"


class Samples(_Questions, list[Layout]):
    """A list of layouts that agree with a view. It can be asked and narrowed as `Layouts` can."""

    is_uniform: bool
    """Whether every layout was equally likely, as it is wherever the odds are exact."""

    # The items when a question was last asked, and their listing.
    _cache: tuple[list[Layout], Listing] | None = None

    def __init__(
        self, layouts: Iterable[Layout], is_uniform: bool, view: View | None = None
    ) -> None:
        list.__init__(self, layouts)
        self.is_uniform = is_uniform
        self._view = view

    @classmethod
    def _of(cls, listing: Listing, is_uniform: bool) -> "Self":
        samples = cls(Layouts(listing), is_uniform, listing.view)
        samples._cache = list(samples), listing
        return samples

    def _listed(self) -> Listing:
        cache = self._cache
        if cache is None or cache[0] != self:
            items = list(self)
            view = self._view or View(items[0].rules if items else None)
            cache = self._cache = items, Listing.from_layouts(view, items)
        return cache[1]

    def _like(self, listing: Listing) -> "Self":
        return self._of(listing, self.is_uniform)

    @property
    def grids(self) -> NDArray[np.int8]:
        """Each one's `Layout.grid`, stacked."""
        # The list may have been given layouts of another view, which no listing would take.
        return np.array([layout.grid for layout in self], np.int8) if self else super().grids

    @overload
    def __getitem__(self, key: SupportsIndex) -> Layout: ...
    @overload
    def __getitem__(self, key: slice | _Mask) -> "Self": ...
    def __getitem__(self, key: Any) -> "Layout | Self":
        if isinstance(key, slice):
            return type(self)(list.__getitem__(self, key), self.is_uniform, self._view)
        if isinstance(key, int) or (_is_integer(key) and not isinstance(key, np.bool_)):
            return list.__getitem__(self, key)
        return self._select(key)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_cache": None}


def layouts(view: View, *, limit: int | None = None) -> Layouts:
    """Every layout that would have given each report of `view`, to ask and to narrow.

    Ships of one length are told apart. A list holds up to 200 million ships, so 40 million layouts
    of five, or `limit` layouts. Beyond that it raises a `BattleshipError` of the kind "too_many"
    before it lists any, and `sample_layouts` serves instead.
    """
    return Layouts(Listing.of(view, limit))


def sample_layouts(
    view: View, count: int, *, seed: int | None = None, progress: Progress = False
) -> Samples:
    """`count` random layouts that would have given every report of `view`.

    Setting up is the slow part, so draw many at once. `Game.from_view` plays on from one.
    """
    with reporting(progress, "layouts") as callback:
        return Samples(*_native.sample_layouts(view, count, seed, callback), view)
