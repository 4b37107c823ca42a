"""The picture cards (`cards`), and which words fit them (`meaning`)."""
