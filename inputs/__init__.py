"""Reading what people give us: typed text, paths and files. Bad input raises `errors.InputError`."""
