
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
