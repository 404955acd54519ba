"""Rules that are Python functions."""

import gc
import itertools
import unittest
import weakref

import numpy

import sprague


def queen(a, b):
    yield from ((less, b) for less in range(a))
    yield from ([a, less] for less in range(b))
    yield from ((a - step, b - step) for step in range(1, min(a, b) + 1))


def solver_with(moves, **settings):
    solver = sprague.Solver(**settings)
    solver.define(moves, name="mine")
    return solver


class Rules(unittest.TestCase):
    def test_two_numbers(self):
        for canonical in (None, lambda a, b: sorted((a, b))):
            solver = sprague.Solver()
            solver.define(queen, canonical=canonical)
            self.assertEqual(solver.value_table("queen 20 30"), solver.value_table("wythoff 20 30"))

    def test_numpy_numbers_and_misere_play(self):
        solver = solver_with(numpy.arange)
        self.assertEqual(solver.value("mine 9"), 9)
        self.assertEqual(solver.value("mine 1", misere=True), 0)

    def test_a_move_may_leave_nothing(self):
        for nothing in ((), sprague.split()):
            self.assertEqual(solver_with(lambda n, left=nothing: [left]).value("mine 5"), 1)

    def test_a_guessed_period(self):
        solver = solver_with(lambda n: [n - taken for taken in (1, 3, 4) if taken <= n])
        self.assertEqual(solver.guess_period("mine", 100), (0, 7))
        self.assertIsNone(solver_with(range).guess_period("mine", 100))

    def test_defining_again_forgets_the_old_values(self):
        sprague.define(range, name="again")
        self.assertEqual(sprague.value("again 4"), 4)
        sprague.define(lambda n: [], name="again")
        self.assertEqual((sprague.value("again 4"), sprague.Solver().value("again 4")), (0, 0))

    def test_rules_may_call_the_plain_functions(self):
        sprague.define(lambda n: range(min(n, sprague.value("nim 1 2"))), name="nested")
        self.assertEqual(sprague.value("nested 9"), 3)

    def test_their_own_exception_arrives_and_spoils_nothing(self):
        failures = [ZeroDivisionError()]

        def moves(n):
            yield from range(n)
            if n == 3 and failures:
                raise failures.pop()

        solver = solver_with(moves)
        self.assertRaises(ZeroDivisionError, solver.value, "mine 6")
        self.assertEqual(solver.value("mine 6"), 6)

    def test_wrong_rules(self):
        for error, moves in [
            (sprague.InputError, lambda n: [n - 1]),
            (sprague.InputError, lambda n: [n]),
            (TypeError, lambda n: [n / 2]),
            (TypeError, lambda n: ["1"]),
            (TypeError, lambda n: None),
            (TypeError, lambda a, b: []),
            (ValueError, lambda n: [(0,) * 1001]),
        ]:
            self.assertRaises(error, solver_with(moves).value, "mine 3")

    def test_wrong_definitions(self):
        self.assertRaises(sprague.InputError, sprague.define, lambda n: [])
        self.assertRaises(sprague.InputError, sprague.define, range, name="nim")
        self.assertRaises(TypeError, sprague.define, "queen")

    def test_endless_moves_meet_a_limit(self):
        solver = solver_with(lambda n: itertools.count(), time=0.2)
        self.assertRaises(sprague.LimitError, solver.value, "mine 3")

    def test_a_solver_that_its_rules_refer_to_is_freed(self):
        solver = sprague.Solver()
        solver.define(lambda n, owner=solver: [], name="mine")
        reference = weakref.ref(solver)
        del solver
        gc.collect()
        self.assertIsNone(reference())
