"""The record format: reading a record, replaying it, and telling it in words."""
