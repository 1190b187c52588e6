"""Owners, contacts, facts, worlds, conversations and correspondents."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0001"
down_revision = None


def _keys(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _numbers(*names: str) -> list[Column[int]]:
    return [Column(name, BigInteger, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("owners", *_keys("owner_hash"), *_numbers("clock", "revision", "erased_at"))
    for name in ("contacts", "facts"):
        op.create_table(
            name,
            *_keys("owner", "id"),
            *_numbers("revision"),
            Column("position", Integer, nullable=False),
            Column("body", Text),
        )
        op.create_index(f"{name}_by_revision", name, ["owner", "revision", "position"])
    op.create_table(
        "worlds",
        *_keys("owner", "kind", "name"),
        *_numbers("version", "first_version"),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "world_steps",
        *_keys("owner", "kind", "name"),
        Column("version", BigInteger, primary_key=True, autoincrement=False),
        Column("entries", Text, nullable=False),
    )
    op.create_table(
        "conversation_entries",
        *_keys("owner", "conversation_id", "key"),
        Column("body", Text, nullable=False),
    )
    op.create_table("correspondents", *_keys("owner", "word", "address", "name"))
