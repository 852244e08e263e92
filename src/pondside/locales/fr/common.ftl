### Made by a model, and not yet checked by a native speaker.

language-name = Français
language-label = Langue
language-auto = Celle du navigateur
language-note = Un modèle d’IA a traduit ces textes. Aucun locuteur natif ne les a encore relus.
language-not-loaded = Impossible de charger cette langue. Réessaie quand tu seras en ligne.

ribbit = Coâ !

you = { $case ->
    [subject] tu
   *[stressed] toi
}

list-and = { $items } et { $last }
    .before = { $items }, { $last }
list-or = { $items } ou { $last }
    .before = { $items }, { $last }
list-space = { $items } { $last }
list-comma = { $items }, { $last }
list-semicolon = { $items } ; { $last }
list-sentences = { $items } { $last }
