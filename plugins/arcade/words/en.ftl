
## Bonus and blitz

label-bonus = Bonus
label-time = Time
seconds-left = { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }

## Daily

entry-daily = Daily
label-date = Date
daily-takes-no-level = everyone plays the same board, so it takes no level
bad-date = the date must be a real day written as YYYY-MM-DD, not { $text }

## Versus

entry-versus = Versus
label-wins = Wins
label-p1-wins = P1 wins
label-p2-wins = P2 wins
label-p3-wins = P3 wins
label-p4-wins = P4 wins
label-p5-wins = P5 wins
label-p6-wins = P6 wins
label-p7-wins = P7 wins
label-p8-wins = P8 wins
bad-tally = the tally needs a number up to { $most } for each snake, as in { $example }
label-first-to = First to
match-over = Match over
takes-the-match = Player { $number } takes the match
match-player = Player { $number }
rematch = Rematch
see-last-round = See the last round

## The streak, and the ghost

streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-practice = Practice: not the day's round
daily-result = ecsnake daily { $date }: { $score } points, length { $length }, streak { $streak }
label-vs-ghost = Vs ghost

## Modifiers

label-boost = Boost
boost-is-for-one = it would speed every snake up, so it is for one snake only
label-shield = Shield
shield-taken = A shield: it takes one crash for you
shield-broke = The shield broke: turn away now!
label-walls-in = Walls in
walls-are-coming = The walls are closing in: leave the marked ring
closing-takes-no-level = a ring would cut a level to pieces, so it needs a plain board
closing-needs-room = it needs a board at least { $side } cells each way
