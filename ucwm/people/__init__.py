"""Which person is meant: contacts, matching and questions."""
