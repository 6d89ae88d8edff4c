"""The pages of the owner's menu."""
