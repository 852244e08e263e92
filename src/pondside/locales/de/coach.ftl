### Made by a model, and not yet checked by a native speaker.

coach-move = { CAPITAL($move) }
coach-reason = { $reason }.
coach-only-move = Das ist dein einziger Zug
coach-one-of-moves = Das ist einer deiner { $moves } Züge
coach-chance = { $chance } Siegchance.

coach-hint = Tipp
coach-hint-title = Der Tipp vom Trainer
coach-not-due = Einen Tipp gibt es, wenn du dran bist.
coach-trying = Deine Züge werden ausprobiert …
coach-best = Am besten
coach-close = Etwa gleich gut
coach-weaker = Schwächer
coach-hint-aloud = { $move }, { coach-chance } { coach-reason }
coach-hint-note = Deine geschätzten Chancen, das Spiel zu gewinnen. Der Trainer sieht nur, was du siehst.
coach-show-me = Zeig’s mir

coach-offer = Sieh dir an, wie die Chancen von { $name } stiegen und fielen und welche Züge am meisten gekostet haben.
coach-ask = Frag den Trainer
coach-reviewing = Der Trainer geht die Züge von { $name } durch. Das dauert etwa zehn Sekunden.
coach-ready = Die Auswertung ist fertig.
coach-no-moves = { $name } hat in dieser Spieldatei keinen Zug gemacht.
coach-chances-of = Siegchance von { $name }
coach-graph = Die Siegchance begann bei { $first }, lag zwischen { $lowest } und { $highest } und endete bei { $last }.
coach-graph-start = Anfang
coach-graph-end = Ende
coach-costliest = { $count ->
    [one] Teuerste Entscheidung
   *[other] Teuerste Entscheidungen
}
coach-played = Gespielt
coach-better = Besser
coach-no-mistakes = Keine klaren Fehler.
coach-none-worse = { $choices ->
    [one] Die einzige Entscheidung war nicht eindeutig schlechter als die beste.
   *[other] Von { $choices } Entscheidungen war keine eindeutig schlechter als die beste.
}
coach-review-note = Jeder Zug wird danach beurteilt, was { $name } in dem Moment wusste.

coach-guide = Anleitung
coach-read-aloud = Vorlesen
coach-progress = Schritt { $step } von { $steps }
