import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError
from everysquare.formats import parse, read, write
from everysquare.sources import decode
from tests.formats.strategies import boards, seeded, shaped_boards

WHOLE_FORMATS = ["text", "json", "id"]
PIECES = [*'\n\r\t ,;.-_0129AaZz#|+~[]{}":/?%x\\\0é²٣ßİ\ud800', "\n\n", "null", "1e999", "9" * 5000]


@pytest.mark.parametrize("format", WHOLE_FORMATS)
@seeded(150)
@given(st.lists(boards(), min_size=1, max_size=3))
def test_every_format_reads_back(format, pack):
    assert parse("\n".join(write(board, format) for board in pack)) == pack


@seeded(300)
@given(st.lists(shaped_boards(), min_size=1, max_size=2))
def test_every_shape_reads_back_from_text(pack):
    entries = read("\n".join(write(board, "text") for board in pack))
    assert [(entry.board, entry.warnings) for entry in entries] == [(board, ()) for board in pack]


@seeded(60)
@given(st.lists(st.tuples(boards(), st.sampled_from(WHOLE_FORMATS)), min_size=2, max_size=4))
def test_formats_may_share_a_file(pack):
    assert parse("\n".join(write(*item) for item in pack)) == [board for board, _ in pack]


@seeded(150)
@given(boards())
def test_puzzlink_reads_back_or_refuses(board):
    if board.kind.paired and not board.walls and max(value for _, value in board.clues) <= 0xFFF:
        assert parse(write(board, "puzzlink")) == [board]
    else:
        with pytest.raises(BoardError, match=r"puzz\.link"):
            write(board, "puzzlink")


@seeded(250)
@given(
    st.lists(boards(["zip", "numberlink"], walled=False, least=3), min_size=1, max_size=3),
    st.sampled_from([*[(d, e) for d in " \t,;" for e in ".-_0"], *[(d, "") for d in "\t,;"]]),
    st.sampled_from(["", "{w} {h}\n", "{h} {w}\n", "{w}x{h}\n", "Puzzle\n", "No. 7\n", "# 1\n"]),
    st.sampled_from(["\n", "\r\n", "\r", "  \n"]),
)
def test_grids_of_numbers_read_however_they_are_typed(pack, style, top, ending):
    delimiter, empty = style
    text = ""
    for board in pack:
        marks = dict(board.clues)
        text += top.format(w=board.width, h=board.height)
        for row in range(board.height):
            text += delimiter.join(str(marks.get((row, c), empty)) for c in range(board.width))
            text += "\n"
        text += "\n"
    assert parse(text.replace("\n", ending)) == pack


@seeded(300)
@given(boards(["numberlink"], walled=False, least=2, highest=[9, 26, 52]))
def test_letter_grids_read_without_spaces_or_a_heading(board):
    rows = "\n".join(write(board, "text").split("\n")[1:])
    # A board whose small letters could pass for capitals is written in numbers.
    assume(not any(map(str.isdigit, rows)))
    assert parse(rows.replace(" ", "")) == [board]


@seeded(600)
@given(boards() | shaped_boards(), st.randoms(use_true_random=True))
def test_mangled_text_raises_only_board_error(board, random):
    try:
        text = write(board, random.choice([*WHOLE_FORMATS, "puzzlink"]))
    except BoardError:
        text = write(board, "text").partition("\n")[2].replace(" ", random.choice(["", ",", "\t"]))
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(text) + 1)
        piece = random.choice([random.choice(PIECES), "", text[at // 2 : at]])
        text = text[:at] + piece + text[at + random.choice([0, 1, 1, 5, 999]) :]
    assert_read_or_refused(lambda: parse(text, random.choice([None, None, "zip", "numberlink"])))


@seeded(300)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES[:-5])).map("".join).map(str.encode))
def test_any_bytes_raise_only_board_error(data):
    assert_read_or_refused(lambda: parse(decode(data)))


def assert_read_or_refused(reading):
    try:
        found = reading()
    except BoardError as error:
        message = str(error)
    else:
        assert found
        assert all(parse(write(board, "id")) == [board] for board in found)
        return
    assert message.isprintable()
    assert message.endswith(".")
    assert len(message) < 300


@pytest.mark.parametrize("format", WHOLE_FORMATS)
def test_the_largest_board_reads_back(format):
    squares = [divmod(index, 64) for index in range(64 * 64)]
    walls = [((r, c), b) for r, c in squares for b in ((r, c + 1), (r + 1, c)) if max(b) < 64]
    board = Board("zip", 64, 64, tuple(map(Clue, squares, range(1, 4097))), walls)
    assert parse(write(board, format)) == [board]
