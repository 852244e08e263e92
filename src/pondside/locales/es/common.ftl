### Made by a model, and not yet checked by a native speaker.

language-name = Español
language-label = Idioma
language-auto = El del navegador
language-note = Un modelo de IA ha traducido estos textos. Ningún hablante nativo los ha revisado todavía.
language-not-loaded = No se ha podido cargar ese idioma. Prueba otra vez cuando tengas conexión.

ribbit = ¡Croac!

you = { $case ->
    [object] ti
   *[subject] tú
}

list-and = { $items } { STARTS($last, with: "hia hie") ->
    [yes] y
   *[no] { STARTS($last, with: "i í hi hí") ->
        [yes] e
       *[no] y
    }
} { $last }
    .before = { $items }, { $last }
list-or = { $items } { STARTS($last, with: "o ó ho hó 8") ->
    [yes] u
   *[no] o
} { $last }
    .before = { $items }, { $last }
list-space = { $items } { $last }
list-comma = { $items }, { $last }
list-semicolon = { $items }; { $last }
list-sentences = { $items } { $last }
