"""The pocket edition: the book with its Python in the browser. See docs/pocket.md."""
