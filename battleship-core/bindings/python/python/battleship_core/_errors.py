"""The package's one exception."""


class BattleshipError(ValueError):
    """A refused move, or a value that can't be used. Nothing was changed.

    Its `kind` is for programs. More may be added to these:

    - a shot: "not_started", "game_over", "out_of_turn", "off_board", "already_tried",
      "volley_size", "called_twice"
    - placing: "off_board", "wrong_length", "overlap", "touching", "ship_count", "no_fleet",
      "unplaced", "already_started", and "unsuitable" for a placer under other rules
    - a search: "impossible" if nothing fits, "gave_up", "too_many"
    - input: "invalid_rules", "invalid_report", "unknown_name", "unreadable" for other text, and
      "invalid_argument"
    - "other_run" for a checkpoint, and "in_use" for a checkpoint or an environment
    """

    __module__ = "battleship_core"

    kind: str = "invalid_argument"
