"""Short dialogues with model-labelled outcomes: wrong links, needless and missed questions."""

import tomllib
from collections import Counter
from pathlib import Path

from ucwm.people import Contact, ContactBook, Conversation

FOLDER = Path(__file__).parent.parent / "dialogues"


def read_table(name):
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def dialogues_of(part):
    return [
        {"id": f"{lang}-{number}", **dialogue}
        for lang in ("en", "de")
        for number, dialogue in enumerate(read_table(lang)["dialogues"], 1)
        if (number % 2 == 0) == (part == "held-out")
    ]


def faults_in(dialogue, engine):
    """For each turn, and then for the facts: what went wrong, by measure."""
    book = ContactBook()
    book.add_all(Contact(**fields) for fields in read_table("book")["contacts"])
    chat = Conversation(book, engine=engine)
    for expected in dialogue["turns"]:
        yield _turn_faults(expected, _play(chat, expected))
    facts = [(fact.text, contact.name) for contact in book for fact in contact.facts]
    facts += [(fact.text, "") for fact in book.waiting_facts()]
    for word, name in dialogue.get("facts", {}).items():
        holders = {holder for text, holder in facts if word in text}
        yield {"facts misfiled": holders - {name, ""}, "facts not filed": {name} - holders}


def _play(chat, expected):
    if "note" in expected:
        chat.note(expected["note"])
        return None
    if "say" in expected:
        return chat.say(expected["say"])
    for question in chat.questions:
        for option in question.options:
            if expected["click"].lower() in option.label.lower():
                return chat.answer(question.question_id, option.option_id)
    return None


def _turn_faults(expected, turn):
    if turn is None:
        return {"turns with a missed link": set(expected.get("links", ()))}
    created = {contact.name for contact in turn.created}
    linked = {each.contact.name for each in turn.resolved} - created
    links, new = set(expected.get("links", ())), set(expected.get("new", ()))
    asked = Counter(each.kind + "!" * each.blocking for each in turn.questions)
    wanted = Counter(expected.get("asks", ()))
    return {
        "turns with a wrong link": linked - links - set(expected.get("may", ())),
        "turns with a missed link": links - linked,
        "turns with a needless question": asked - wanted,
        "turns with a missed question": wanted - asked,
        "turns with a needless contact": created - new,
        "turns with a missed contact": new - created,
    }


def score_dialogues(trial):
    for dialogue in trial.each(dialogues_of(trial.part)):
        is_right = True
        for number, faults in enumerate(faults_in(dialogue, trial.engine), 1):
            for measure, found in faults.items():
                trial.tally.share(measure, found)
                if found:
                    is_right = False
                    trial.tally.miss(dialogue, f"step {number}: {measure}: {sorted(found)}")
        trial.tally.share("dialogues without a fault", is_right)


SCORERS = {"dialogues": score_dialogues}
