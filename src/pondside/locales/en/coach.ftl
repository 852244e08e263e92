### Hints, reviews, and the guide of a lesson.

# A move's name, where it stands alone.
coach-move = { CAPITAL($move) }
# Each game's reasons are whole sentences, which get their full stop here.
coach-reason = { $reason }.
coach-only-move = It is your only move
coach-one-of-moves = It is one of your { $moves } moves
# For a screen reader. $chance is a percentage.
coach-chance = { $chance } to win.

## A hint

coach-hint = Hint
coach-hint-title = The coach's hint
coach-not-due = Ask for a hint when you have a move to choose.
coach-trying = Trying out your moves…
coach-best = Best
coach-close = About as good
coach-weaker = Weaker
coach-hint-aloud = { $move }, { coach-chance } { coach-reason }
coach-hint-note = Your estimated chances of winning the game. The coach sees only what you can.
coach-show-me = Show me

## A review

coach-offer = See how { $name }'s chances rose and fell, and which moves cost most.
coach-ask = Ask the coach
coach-reviewing = The coach is going through { $name }'s moves. It takes about ten seconds.
coach-ready = The review is ready.
coach-no-moves = { $name } made no move in this record.
coach-chances-of = { $name }'s chance of winning
coach-graph = The chance of winning began at { $first }, lay between { $lowest } and { $highest }, and ended at { $last }.
coach-graph-start = Start
coach-graph-end = End
coach-costliest = { $count ->
    [one] Costliest decision
   *[other] Costliest decisions
}
coach-played = Played
coach-better = Better
coach-no-mistakes = No clear mistakes.
coach-none-worse = { $choices ->
    [one] Of { $choices } choice, none was surely worse than the best.
   *[other] Of { $choices } choices, none was surely worse than the best.
}
coach-review-note = Each move is judged on what { $name } knew at the time.

## A lesson

coach-guide = Guide
coach-read-aloud = Read aloud
coach-progress = Step { $step } of { $steps }
