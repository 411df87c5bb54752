"""What the studio's two workers do, and when.

One makes drafts. They are short, so it is never stopped, and stays ready. The other does the exports, then the newest
full fit, and with neither to do, drafts the characters that nobody has opened yet, to find their questions. A newer
change stops it, unless it is exporting.
"""

import itertools
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from diagnostics.studio import jobs
from diagnostics.studio.cast import Cast
from diagnostics.studio.character import Character
from diagnostics.studio.jobs import Job, Result, Workplace
from diagnostics.studio.worker import Worker
from recon.batch.scene import Family

DRAFTING, FITTING, EXPORTING, DONE, CANCELLED = "drafting", "fitting", "exporting", "done", "cancelled"
_REMEMBERED = 8  # orders that have ended; a page fetches its result at once
_LOST = "The work stopped, most likely for want of memory; lower the triangles. The terminal may say more."


@dataclass(eq=False)
class Order:
    character: Character
    family: Family
    state: str
    export: Job | None = None
    progress: float = 0.0
    results: list[Result] = field(default_factory=list)


class Schedule:
    def __init__(self, cast: Cast, place: Workplace) -> None:
        self.cast, self.place = cast, place
        self.orders: dict[int, Order] = {}
        self.latest: dict[str, Result] = {}  # by name, what was last found of each character, with a rising "number"
        self._numbers, self._changed = itertools.count(1), threading.Condition()
        self._drafter, self._fitter = Worker(), Worker()
        self._wanted: Order | None = None
        self._fitting: Order | None = None
        self._exports: deque[Order] = deque()
        self._is_closed = False
        self._drafter.start()
        self._threads = [threading.Thread(target=loop, daemon=True) for loop in (self._draft, self._fit)]
        for thread in self._threads:
            thread.start()

    def build(self, character: Character, family: Family) -> int:
        """Gives the order's number. It takes the place of any other that is not done."""
        with self._changed:
            for order in (self._wanted, self._fitting):
                if order is not None and order.state in (DRAFTING, FITTING):
                    self._cancel(order)
            self._wanted = Order(character, family, DRAFTING)
            return self._place(self._wanted)

    def export(self, character: Character, family: Family, job: Job) -> int:
        with self._changed:
            self._exports.append(Order(character, family, EXPORTING, job))
            return self._place(self._exports[-1])

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            self._drafter.stop()
            self._fitter.stop()
        for thread in self._threads:
            thread.join()

    def _cancel(self, order: Order) -> None:
        order.state = CANCELLED
        if order is self._fitting:
            self._fitter.stop()

    def _place(self, order: Order) -> int:
        ended = [number for number, own in self.orders.items() if own.state in (DONE, CANCELLED)]
        for number in ended[:-_REMEMBERED]:
            del self.orders[number]
        self.orders[number := next(self._numbers)] = order
        self._changed.notify_all()
        return number

    def _draft(self) -> None:
        def wanted() -> Order | None:
            return self._wanted if self._wanted and self._wanted.state == DRAFTING else None

        while order := self._next(wanted, self._drafter):
            result = self._drafter.do(jobs.draft, order.family, replace(self.place, processes=1), lambda share: None)
            self._finish(order, result, DONE if result and "question" in result else FITTING)

    def _fit(self) -> None:
        while order := self._next(self._for_the_fitter, self._fitter):
            job = order.export or (jobs.fit if order is self._wanted else jobs.draft)
            self._finish(
                order, self._fitter.do(job, order.family, self.place, partial(setattr, order, "progress")), DONE
            )

    def _for_the_fitter(self) -> Order | None:
        state = self._wanted.state if self._wanted else DONE
        unseen = [own for name, own in self.cast.characters.items() if name not in self.latest]
        self._fitting = None
        if self._exports:
            self._fitting = self._exports.popleft()
        elif state == FITTING:
            self._fitting = self._wanted
        elif state != DRAFTING and unseen:
            self._fitting = Order(unseen[0], unseen[0].family, DRAFTING)
        return self._fitting

    def _next(self, choose: Callable[[], Order | None], worker: Worker) -> Order | None:
        """Wait for an order, and see that the worker runs. None once the studio is closed."""
        with self._changed:
            while not self._is_closed:
                if order := choose():
                    worker.start()
                    return order
                self._changed.wait()
            return None

    def _finish(self, order: Order, result: Result | None, state: str) -> None:
        with self._changed:
            if order is self._fitting:
                self._fitting = None
            if order.state != CANCELLED:
                result = (result or {"error": _LOST}) | {"stage": order.state}
                order.results.append(result)
                order.state = state
                if order.export is None:
                    self._remember(order.character.name, result)
            self._changed.notify_all()

    def _remember(self, name: str, result: Result) -> None:
        """Only a scene has a use for the model."""
        is_placed = any(name in scene.placed for scene in self.cast.scenes)
        kept = {key: value for key, value in result.items() if is_placed or key != "model"}
        self.latest[name] = kept | {"number": next(self._numbers)}

    def look_again(self) -> None:
        """After the cast has changed."""
        with self._changed:
            self._changed.notify_all()
