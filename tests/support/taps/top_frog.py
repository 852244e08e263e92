WANTED = [
    ".pad",
    ".stack.playable",
    ".replies .main",
    ".answers button",
    ".space.answer",
    'button:text-is("Let it go")',
    'button:text-is("Play it")',
    ".hand .playable:has(.catch)",
    ".space.reachable",
    ".hand .playable",
]
"""What to tap, the most wanted first."""
