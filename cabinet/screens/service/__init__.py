"""The owner's menu."""
