"""One module per command.

A command function's parameters have the names of the Python API's, because `cli.diagnostics` finds the flag
for a parameter in a message by that name. Its docstring is the command's help text.
"""
