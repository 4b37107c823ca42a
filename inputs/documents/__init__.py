"""Reads the text of .docx, .odt and .xlsx files. Start at reader.py."""
