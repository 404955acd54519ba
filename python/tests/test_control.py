"""Errors, limits, Ctrl-C and threads."""

import os
import signal
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

import sprague

ENDLESS = "officers 10^9"


class Errors(unittest.TestCase):
    def test_bad_input(self):
        for cause, call in {
            "5x3": lambda: sprague.solve("chomp 5,3"),
            "not a game": lambda: sprague.value("é" * 500),
            "negative": lambda: sprague.sequence("kayles", -1),
            "too large": lambda: sprague.period("kayles", limit=2**64),
            "first heap": lambda: sprague.sequence("kayles", 3, first=4),
            "mod takes": lambda: sprague.count("nim 3", mod=0),
            "threads takes": lambda: sprague.Solver(threads=0),
            "memory takes": lambda: sprague.Solver(memory="8G"),
            "time takes": lambda: sprague.Solver(time=float("nan")),
            "poison": lambda: sprague.apply("chomp 2x2", "1 1"),
        }.items():
            with self.subTest(cause):
                self.assertRaisesRegex(sprague.InputError, cause, call)

    def test_wrong_types(self):
        self.assertRaisesRegex(TypeError, "chomp 8x10", sprague.solve, 5)
        self.assertRaises(TypeError, sprague.sequence, "kayles", 2.5)
        self.assertRaises(ValueError, sprague.value, "nim 1\0 2")

    def test_limits_name_the_setting_that_raises_them(self):
        with self.assertRaisesRegex(sprague.LimitError, r"Solver\(time="):
            sprague.Solver(time=0.05).value(ENDLESS)
        with self.assertRaisesRegex(sprague.LimitError, "limit="):
            sprague.period("kayles", limit=100)

    def test_an_answer_must_fit_in_memory(self):
        solver = sprague.Solver(memory=8 << 20)
        for call in (
            lambda: solver.sequence("kayles", 2**63 - 1),
            lambda: solver.sequence("kayles", 10**7),
            lambda: solver.value_table("wythoff 1100 1100"),
            lambda: solver.table("chomp 1x100000"),
            lambda: solver.losing("chomp 13x13"),
        ):
            self.assertRaisesRegex(sprague.LimitError, r"Solver\(memory=", call)
        self.assertEqual(solver.value("chomp 8x10"), 51)


class Control(unittest.TestCase):
    def test_ctrl_c_from_a_thread_that_needs_the_gil(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        solver = sprague.Solver(time=60)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        self.assertRaises(KeyboardInterrupt, solver.value, ENDLESS)
        self.assertEqual(solver.value("nim 3"), 3)

    def test_progress_can_end_a_call(self):
        def stop(fraction, seconds):
            raise TimeoutError(fraction, seconds)

        with self.assertRaises(TimeoutError) as caught:
            sprague.Solver(progress=stop).value(ENDLESS)
        fraction, seconds = caught.exception.args
        self.assertTrue(fraction is None or 0 <= fraction <= 1)
        self.assertGreater(seconds, 0)

    def test_a_busy_solver_refuses_another_call(self):
        solver = sprague.Solver(progress=lambda *_: solver.value("nim 1"))
        self.assertRaisesRegex(RuntimeError, "in use", solver.value, ENDLESS)

    def test_threads_share_the_plain_functions(self):
        bars = [f"chomp {rows}x{columns}" for rows in range(1, 9) for columns in range(1, 9)]
        with ThreadPoolExecutor(4) as pool:
            values = list(pool.map(sprague.value, bars))
        self.assertEqual(values, list(sprague.bar_values("chomp 8x8").values()))
