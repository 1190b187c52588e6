"""Alembic runs this, inside the transaction that `ucwm.store.schema` has begun."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
