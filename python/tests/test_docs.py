"""Runs the examples in the manual and in the package's docstring."""

import doctest
import re
import unittest
from pathlib import Path

import sprague

PAGE = Path(__file__).parents[2] / "docs/python.md"


class Examples(unittest.TestCase):
    def test_the_manual(self):
        examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE.read_text(), re.DOTALL))
        test = doctest.DocTestParser().get_doctest(examples, {}, PAGE.name, str(PAGE), 0)
        self.assert_passed(doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test))

    def test_the_docstring(self):
        self.assert_passed(doctest.testmod(sprague))

    def assert_passed(self, results):
        self.assertGreater(results.attempted, 0)
        self.assertEqual(results.failed, 0)
