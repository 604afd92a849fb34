
## Bonus and blitz

label-bonus = Bonus
label-time = Time
entry-blitz = Blitz
blitz-note = { $seconds } seconds
seconds-left = { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }

## Daily

entry-daily = Daily
label-date = Date
daily-takes-no-level = everyone plays the same board, so it takes no level
bad-date = the date must be a real day written as YYYY-MM-DD, not { $text }
daily-title = Daily { $date }
daily-twist = Today's twist: { $twist }
daily-play = Play
daily-speed = { $speed ->
        [easy] easy
        [hard] hard
       *[normal] normal
    }
daily-easy = Easy keeps your streak, but wins no medal
daily-leaders = Today's best:
daily-ends = The next round comes at { $time }
daily-footer = Enter plays   Left and Right change the speed   Esc goes back
    .touch = Tap the speed to change it
daily-best = best { $score }
daily-best-medal = { $medal }, best { $score }
daily-streak-only = Counts for the streak only
weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
calendar-today = today
calendar-played = played
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-reached = { $medal } score!
label-bronze-at = Bronze at
label-silver-at = Silver at
label-gold-at = Gold at
label-medal = Medal

## The daily result, to be pasted elsewhere

share-title = ecsnake daily { $date }
share-medal = { $medal } medal, best { $score }
share-no-medal = No medal yet, best { $score }
share-easier = Best { $score }, by easier rules
share-week = Week: { $symbols }
share-twist = Twist: { $twist }. { $streak }

## Versus

entry-versus = Versus
label-wins = Wins
bad-tally = the tally needs a number up to { $most } for each snake, as in { $example }
option-rounds = First to
label-first-to = First to
saved-tally = wins { $tally }
match-over = Match over
match-winner = { $name } takes the match
match-winners = { $names } take the match
match-seat = { $number } { $name }
match-player = Player { $number }
rematch = Rematch
see-last-round = See the last round
match-main-menu = Main menu
match-footer = Arrows choose   Enter selects   Esc shows the last round
    .touch = Tap to choose
second-person = Second player
records = Head-to-head records
records-of = { $name } against
records-footer = Each record is wins, then losses   Esc goes back
    .touch = Each record is wins, then losses
record-of-rounds = All time: { $person } { $won }-{ $lost } { $opponent }
match-practice = Practice: not in the records
record-of-matches = Matches so far: { $person } { $won }-{ $lost } { $opponent }
record-in-full = matches { $matches }   rounds { $rounds }, { $drawn } drawn

## Party

entry-party = Party
party-note = 2 minutes

## The streak, and the ghost

streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-practice = Practice: not the day's round
label-vs-ghost = Vs ghost

## Modifiers

label-boost = Boost
boost-is-for-one = it would speed every snake up, so it is for one snake only
label-shield = Shield
shield-taken = A shield: it takes one crash for you
shield-broke = The shield broke: turn away now!
teams-need-equal-sides = { $teams } teams need the same number of snakes each, and at least two, so { $snakes } will not do
walls-close-already = Closing has its own walls
label-walls-in = Walls in
walls-are-coming = The walls are closing in: leave the marked ring
closing-takes-no-level = a ring would cut a level to pieces, so it needs a plain board
closing-needs-room = it needs a board at least { $side } cells each way
