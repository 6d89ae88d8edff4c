"""What pages are made of: frames, buttons and hints."""
