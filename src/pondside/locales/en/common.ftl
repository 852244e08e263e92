### Words and lists that every part of Pondside uses.

# The language's name for itself.
language-name = English
language-label = Language
language-auto = As the browser
# Says who made this translation, and whether it has been checked.
language-note = The other languages were translated by a model, and no native speaker has checked them yet.
language-not-loaded = That language couldn't be loaded. Try again when you are online.

# The frog's noise, with which a player also claims a toad.
ribbit = Ribbit!

# The listener, among players' names. A sentence may ask for a form, as in SAY($who, case: "dative").
you = you

## A list adds one item at a time. Where there is a .before, it adds all but the last.

list-and = { $items } and { $last }
    .before = { $items }, { $last }
list-or = { $items } or { $last }
    .before = { $items }, { $last }
# A row of cards' short names.
list-space = { $items } { $last }
list-comma = { $items }, { $last }
list-semicolon = { $items }; { $last }
# Whole sentences, one after another.
list-sentences = { $items } { $last }
