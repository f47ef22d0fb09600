"""The table: its files, the API behind it, and the server that offers both."""
