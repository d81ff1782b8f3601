"""What a reader of recordings and model files accepts."""

FILE_BYTES = 1_000_000_000
PIECES = 200_000
PIECE_BYTES = 128_000_000
ARRAY_BYTES = 1_000_000_000
EPISODES = 10_000
STEPS = 5_000_000
ACTIONS = 1_000
FEATURES = 1_000
REWARD_PARTS = 12
NAME_LENGTH = 100
MODEL_BYTES = 200_000_000
MODEL_PIXELS = 1_000_000_000
MODEL_STEPS = 100_000


class TooLargeError(ValueError):
    """One more episode would make a file that cannot be read."""
