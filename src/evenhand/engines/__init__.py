"""Engines run SQL and store tables. Nothing else imports a database driver."""
