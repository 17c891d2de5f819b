"""The engine's translations, tried with a catalogue that puts every message in brackets."""

import json
import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

import everysquare
from everysquare import bridge
from everysquare.cli.arguments import build_parser
from everysquare.cli.commands import run
from everysquare.core import language
from everysquare.formats.board_json import to_json
from everysquare.hints.narration.lessons import lessons
from scripts import messages

[SMALL] = everysquare.parse("1..\n2..")
WRONG = [[(0, 0), (0, 1), (1, 1)]]
#: The keys of an answer that hold words for a player.
WORDS = {"text", "caption", "aside", "reason", "error", "problem", "warnings", "unread"}


@pytest.fixture(scope="module")
def template():
    return messages.extract(messages.PACKAGE)


@pytest.fixture
def brackets(template, monkeypatch):
    catalogue, compiled = Catalog("de"), BytesIO()
    for it in filter(lambda it: it.id, template):
        catalogue.add(it.id, [f"[{form}]" for form in it.id] if it.pluralizable else f"[{it.id}]")
    write_mo(compiled, catalogue)
    translations = GNUTranslations(BytesIO(compiled.getvalue()))
    monkeypatch.setattr(language, "_compiled", lambda code: translations)


def ask(op, board=None, **arguments):
    request = {"op": op, "board": board and to_json(board), "language": "de"} | arguments
    return json.loads(bridge.handle(json.dumps(request)))


def words_in(value, key=None):
    if isinstance(value, dict):
        return [text for key, item in value.items() for text in words_in(item, key)]
    if isinstance(value, list):
        return [text for item in value for text in words_in(item, key)]
    return [value] if key in WORDS and value else []


def assert_translated(answer):
    assert words_in(answer)
    for text in words_in(answer):
        assert re.fullmatch(r"\[.*\]", text), text
        # A square that is named before any language is chosen would stand bare inside a sentence.
        assert not re.search(r"(?<!\[)row \d", text), text


def test_the_page_gets_every_sentence_in_its_language(brackets):
    assert_translated(ask("hint", SMALL, lines=WRONG))
    assert_translated(ask("hint", SMALL, lines=[]))
    assert_translated(ask("solve", everysquare.parse("AB\nBA")[0]))
    assert_translated(ask("verdict", everysquare.parse("1.\n.2")[0], steps=1000))
    assert_translated(ask("clues_for", game="zip", width=2, height=2, lines=[]))
    assert_translated(ask("parse", text="n1-3x2-1a1_2b"))
    with language.speaking("de"):
        taught = lessons()
    assert all(lesson["name"].startswith("[") for lesson in taught)
    assert_translated([{**lesson, "board": None} for lesson in taught])
    for lesson in taught:
        assert_translated(ask("explain", lesson["board"]))


@pytest.mark.parametrize("game", ["zip", "numberlink", "waypoints"])
def test_printed_sheets_are_in_the_language_too(brackets, game):
    boards = [to_json(everysquare.deal(game, daily="2026-03-03"))]
    layout = {"perPage": 1, "paper": "a4", "answers": True, "nameLine": True, "example": True}
    pages = ask("sheets", boards=boards, **layout)["value"]
    words = " ".join(re.findall(r'(?:aria-label="|<text[^>]*>)([^<"]+)', "".join(pages)))
    assert "[Answers]" in words
    while "[" in words:
        words, count = re.subn(r"\[[^][]*\]", "", words)
        assert count
    assert set(re.findall(r"[A-Za-z]{2,}", words)) - {game.title(), "Zipgame"} == {"Everysquare"}


def test_calls_are_english_unless_asked_whatever_the_locale(brackets, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert_translated(everysquare.hint(SMALL, WRONG, language="de").to_json())
    assert_translated(everysquare.explain(SMALL, language="de").to_json())
    assert "error" in ask("hint", SMALL, lines=[[(1, 1)]])
    assert everysquare.hint(SMALL, WRONG).text.startswith("Your line first goes wrong")
    assert ask("explain", SMALL, language=None)["value"]["text"].startswith("Solved in")


def test_keys_and_codes_are_never_translated(brackets):
    english, german = (everysquare.explain(SMALL, language=code) for code in ("en", "de"))
    assert english.grade == german.grade == "plain"
    assert [it.technique for it in english.steps] == [it.technique for it in german.steps]


def test_the_command_takes_a_language(brackets, capsys):
    words = ["explain", SMALL.id, "--language", "de", "--format", "json"]
    assert not run(build_parser().parse_args(words))
    assert_translated(json.loads(capsys.readouterr().out))


@pytest.mark.parametrize("code", ["xx", "../de", "de-DE", 7])
def test_an_unknown_language_is_refused_with_the_choices(code):
    with pytest.raises(everysquare.BoardError, match="choose en, es, pt, fr, de, ja, zh"):
        everysquare.explain(SMALL, language=code)
    assert "There is no language" in ask("hint", SMALL, lines=[], language=code)["error"]


def test_every_comment_for_translators_reaches_them(template):
    told = {comment for message in template for comment in message.auto_comments}
    for path in messages.PACKAGE.rglob("*.py"):
        assert {*re.findall(r"# Translators: (.*)", path.read_text("utf-8"))} <= told, path


ONE, MANY = "Go to {square}.", ("One step.", "{count} steps.")


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ({}, []),
        ({ONE: ""}, ["missing"]),
        ({ONE: None}, ["missing"]),
        ({MANY: ("Ein Schritt.", "")}, ["missing"]),
        ({"Gone.": "Fort."}, ["stale"]),
        ({ONE: "Geh."}, ["different gaps"]),
        ({ONE: "Geh zu {square} {feld}."}, ["different gaps"]),
        ({ONE: "Geh zu {square."}, ["different gaps"]),
        ({ONE: "Geh zu {square:d}."}, ["different gaps"]),
        ({MANY: ("Ein Schritt.", "Schritte.")}, ["different gaps"]),
    ],
)
def test_the_check_finds_what_is_wrong_with_a_catalogue(entries, expected):
    wanted, catalogue = Catalog(), Catalog("de")
    right = {ONE: "Geh zu {square}.", MANY: ("Ein Schritt.", "{count} Schritte.")}
    for english in right:
        wanted.add(english)
    for english, german in (right | entries).items():
        if german is not None:
            catalogue.add(english, german)
    assert [it.partition(":")[0] for it in messages.faults(catalogue, wanted)] == expected


def test_a_reworded_message_keeps_its_translation_but_fails_the_check(tmp_path):
    path, before, after = tmp_path / "de.po", Catalog(), Catalog()
    before.add(ONE)
    after.add("Now go to {square}.")
    messages.update(path, before)
    path.write_text(path.read_text("utf-8").rstrip()[:-1] + 'Geh zu {square}."', "utf-8")
    assert not list(messages.faults(messages.read(path), before))
    messages.update(path, after)
    assert "Geh zu" in path.read_text("utf-8")
    assert b"Geh zu" not in path.with_suffix(".mo").read_bytes()
    assert "fuzzy" in next(messages.faults(messages.read(path), after))
