from mixbook.testing import GameContract


class TestPig(GameContract):
    game = "pig"
