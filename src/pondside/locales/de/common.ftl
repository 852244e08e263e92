### Made by a model, and not yet checked by a native speaker.

language-name = Deutsch
language-label = Sprache
language-auto = Wie der Browser
language-note = Ein KI-Modell hat diese Texte übersetzt. Sie wurden noch nicht muttersprachlich geprüft.
language-not-loaded = Diese Sprache ließ sich nicht laden. Versuch es noch mal, wenn du online bist.

ribbit = Quak!

you = { $case ->
    [accusative] dich
    [dative] dir
   *[nominative] du
}

list-and = { $items } und { $last }
    .before = { $items }, { $last }
list-or = { $items } oder { $last }
    .before = { $items }, { $last }
list-space = { $items } { $last }
list-comma = { $items }, { $last }
list-semicolon = { $items }; { $last }
list-sentences = { $items } { $last }
