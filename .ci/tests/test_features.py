import unittest

from features import mixes


class Mixes(unittest.TestCase):
    def test_every_mix_is_listed(self):
        features = {"default": ["a"], "a": ["dep:x"], "b": ["x/y"]}
        self.assertEqual(list(mixes(features)), [(), ("a",), ("b",), ("a", "b")])

    def test_one_build_is_listed_once(self):
        features = {"a": ["b"], "b": []}
        self.assertEqual(list(mixes(features)), [(), ("b",), ("a", "b")])
