"""Each function's answer arrives whole, in its Python type."""

import math
import pickle
import tempfile
import unittest
from importlib import metadata, resources
from pathlib import Path
from xml.etree import ElementTree

import numpy

import sprague
from sprague import Move


class Answers(unittest.TestCase):
    def test_a_won_sum(self):
        solution = sprague.solve("Nim 3,4,5 + nim 0")
        move = Move("heap 1: take 2 (3 -> 1)", part=1, row=0, column=0, heap=1, take=2)
        self.assertEqual(solution, ("nim 3 4 5 + nim 0", True, [move], False, None, 2, (2, 0)))
        self.assertEqual(sprague.apply(solution.position, move), "nim 1 4 5 + nim 0")

    def test_a_lost_position_has_a_stalling_move(self):
        solution = sprague.solve("chomp 3/2")
        self.assertEqual((solution.first_wins, solution.moves, solution.value), (False, [], 0))
        self.assertTrue(sprague.solve(sprague.apply("chomp 3/2", solution.stall)).first_wins)

    def test_settings_last_for_one_call(self):
        self.assertTrue(sprague.solve("nim 1 1 1", max_moves=2).truncated)
        self.assertEqual(len(sprague.solve("nim 1 1 1").moves), 3)
        self.assertEqual(sprague.value("nim 1", misere=True), 0)
        self.assertEqual(sprague.value("nim 1"), 1)

    def test_playing_to_the_end(self):
        self.assertFalse(sprague.is_over("chomp 1x2"))
        self.assertTrue(sprague.is_over(sprague.apply("chomp 1x2", "1 2")))

    def test_counts_longer_than_python_would_parse(self):
        count = math.comb(20000, 10000)
        self.assertTrue(sprague.count("chomp 10000x10000") == count)
        self.assertEqual(sprague.count("chomp 10000x10000", mod=10**9), count % 10**9)

    def test_surveys_agree_with_single_answers(self):
        for misere in (False, True):
            table = sprague.table("chomp 4x5", misere=misere)
            values = sprague.bar_values("chomp 4x5", misere=misere)
            self.assertEqual(len(table), 20)
            for (rows, columns), bites in table.items():
                bar = f"chomp {rows}x{columns}"
                moves = sprague.solve(bar, misere=misere).moves
                self.assertEqual(list(bites), [(move.row, move.column) for move in moves])
                self.assertEqual(values[rows, columns], sprague.value(bar, misere=misere))

    def test_losing_positions(self):
        self.assertEqual(sprague.losing("chomp 3x3"), ["1x1", "2/1", "2/2/1", "3/1/1", "3/2"])
        self.assertEqual(sprague.count_losing("chomp 8x8"), 322)

    def test_numpy_shares_a_sequence(self):
        values = sprague.sequence("nim", 10**12 + 9999, first=10**12)
        array = numpy.asarray(values)
        self.assertEqual(array.tolist(), list(range(10**12, 10**12 + 10000)))
        array[5] = 7
        self.assertEqual(values[5], 7)

    def test_a_table_with_long_rows(self):
        table = sprague.value_table("wythoff 2 5000")
        self.assertEqual(table.shape, (3, 5001))
        self.assertEqual(table[2, 4999], sprague.value("wythoff 2 4999"))

    def test_a_summary(self):
        values = sprague.sequence("dawson", 2000, first=5).tolist()
        zeros = [heap for heap, value in enumerate(values, 5) if value == 0]
        summary = sprague.summary("dawson", 2000, first=5)
        largest = (max(values), 5 + values.index(max(values)))
        self.assertEqual(summary[:5], (*largest, len(zeros), tuple(zeros[:100]), zeros[-1]))

    def test_every_game_is_there(self):
        games = {game.name: game for game in sprague.games()}
        self.assertIn("lua:FILE", games)
        self.assertTrue(sprague.solve(games["chomp"].example).first_wins)

    def test_nimbers_take_all_64_bits(self):
        self.assertEqual(sprague.nim_product(2, 3), 1)
        self.assertEqual(sprague.nim_product(2**64 - 1, 1), 2**64 - 1)

    def test_multiprocessing_can_send_functions_and_answers(self):
        for thing in (sprague.solve, sprague.solve("chomp 5x3")):
            self.assertEqual(pickle.loads(pickle.dumps(thing)), thing)

    def test_it_is_installed_with_its_types(self):
        self.assertEqual(metadata.version("sprague"), sprague.__version__)
        self.assertTrue(resources.files(sprague).joinpath("py.typed").is_file())


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "file"

    def test_plain_functions_see_an_edit(self):
        self.file.write_text("top end\n")
        self.assertEqual(sprague.value(f"graph:{self.file} top"), 1)
        self.file.write_text("top middle\nmiddle end\n")
        self.assertEqual(sprague.value(f"graph:{self.file} top"), 0)

    def test_a_proof_holds_until_it_is_cut(self):
        sprague.prove("chomp 5x3", self.file)
        self.assertEqual(sprague.verify(self.file), ("chomp 5x3", False, True, ((4, 3),)))
        self.file.write_text(self.file.read_text()[:-20])
        self.assertRaises(sprague.ProofError, sprague.verify, self.file)

    def test_a_failed_proof_leaves_the_old_file(self):
        self.file.write_text("old")
        self.assertRaises(sprague.InputError, sprague.prove, "nim 3", self.file)
        self.assertRaises(sprague.InputError, sprague.prove, "chomp 2x2", self.folder)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def test_a_store_is_filled(self):
        self.assertEqual(len(sprague.Solver(store=self.folder).solve("chomp 8x10").moves), 2)
        self.assertTrue(any(self.folder.iterdir()))

    def test_a_missing_file(self):
        self.assertRaisesRegex(OSError, "file", sprague.solve, f"graph:{self.file} top")


class Drawings(unittest.TestCase):
    def marks(self, position):
        picture = ElementTree.fromstring(sprague.solve(position)._repr_svg_())
        return [circle[0].text for circle in picture.findall(".//{*}circle")]

    def test_the_poison_and_the_winning_bites_are_marked(self):
        self.assertEqual(self.marks("chomp 8x10"), ["1 1", "4 9", "5 6"])
        self.assertEqual(self.marks("chomp 3/2"), ["1 1"])
        self.assertEqual(self.marks("chomp 1e18 1e18"), ["1 1", "2 2"])

    def test_other_positions_fall_back_on_text(self):
        for position in ("nim 3", "chomp 2x2 + nim 1", "chomp 2x2x2", "chomp 3x3x2"):
            self.assertIsNone(sprague.solve(position)._repr_svg_())
