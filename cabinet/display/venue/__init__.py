"""The pictures of credits, earnings and sleep."""
