"""Persian grammar: the endings of nouns, the verbs, compounds made by rule, and spoken forms."""
