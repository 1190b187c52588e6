from typer.testing import CliRunner

from ucwm.cli.app import app


def chat(lines, *arguments):
    result = CliRunner().invoke(app, ["chat", *arguments], input=lines, catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_the_example_book_can_be_tried_at_once():
    output = chat("Book lunch with Thomas\r\n2\n/quit\nCall Daniel\n")
    assert "2. Thomas Brandt (tennis partner)" in output
    assert "Thomas -> Thomas Brandt (1.00: chosen by the user)" in output
    assert "Daniel ->" not in output


def test_a_stored_conversation_carries_on_with_its_open_question(tmp_path):
    db = str(tmp_path / "chat.db")
    assert "Thomas? plays chess" in chat("Thomas plays chess\n/waiting\n", "--db", db, "--example")
    output = chat("Keller\n/contacts\n", "--db", db)
    assert "which Thomas was that" in output
    assert "Thomas Keller: colleague; thomas.keller@example.org; plays chess" in output


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in chat("Daniel likes \x1b[2J tea\n/contacts\n")
