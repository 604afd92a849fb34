language-name = English

## Keys

key-space = Space
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-arrows = Arrows
key-enter = Enter
key-esc = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-f1 = F1
bind-up = Up
bind-down = Down
bind-left = Left
bind-right = Right
bind-second_up = Second player up
bind-second_down = Second player down
bind-second_left = Second player left
bind-second_right = Second player right
bind-pause = Pause
bind-step = Step
bind-handover = Lend to a bot
bind-faster = Faster
bind-slower = Slower
bind-restart = Play again
bind-quit = Quit
second-players = Second player { $action }
keys = Keys
keys-footer = Enter sets a new key   Esc goes back
press-a-key = press a key
reset-keys = Reset all keys
key-taken = { $key } is taken by { $action }
key-not-free = { $key } cannot be bound, so choose another key

## The buttons of a touch screen. There, a message with a .touch attribute says that instead.

button-menu = Menu
button-skip = Skip to the result
button-race = Race it

## Menus

on = on
off = off
none = none
default = default
back = Back
back-to-lobby = Back to the lobby
quit = Quit
continue = Continue
restart = Restart
main-menu = Main menu
main-footer = Arrows choose and change   Enter selects   ? helps
    .touch = Tap to choose   Swipe to scroll
points = { $points } points
watch-a-bot = Watch a bot
paused = Paused
please-note = Please note
press-enter = Press Enter
    .touch = Tap to go on
enter-for-more = Press Enter for more
    .touch = Tap for more
your-name = Your name
prompt-footer = Enter accepts   Esc cancels
    .touch = Type in the field above
prompt-accepts = Accept
prompt-cancels = Cancel
not-for-guests = That is not open to guests.
thanks = Thanks for playing
round-not-kept = A visitor's rounds are not kept
round-saved = Your round is saved: choose Continue next time

## Saved rounds

saved-rounds = Saved rounds
saves-footer = Enter continues   Backspace discards   Esc goes back
    .touch = Tap a round to continue it
discard-question = Discard this round for good?
discard-no = Keep it
discard-yes = Discard it
at-move = move { $tick }
mode-against = { $mode } against { $opponents }
mode-and-place = { $mode }, { $place }
saved-when = Saved { $when }: { $rules }
resuming = Restoring your round: { $percent }%
cannot-continue = Cannot continue
save-is-kept = The saved round is kept, but { $reason }

## Custom game

new-game = Custom game
new-game-note = any rules
new-game-footer = Arrows choose and change   Enter starts   Esc goes back
    .touch = Tap to choose and change   Swipe to scroll
start = Start
mode = Mode
only-player = Player
player = Player { $number }
numbered-name = { $name } { $number }
name-and-state = { $name }: { $state }
a-person = a person
nobody = nobody
the-rules = automatic
the-rules-help = The mode steers this snake
player-help = A person or a bot. Two people share the keyboard, with a set of keys each
    .touch = A person or a bot
shared-seat-help = The bot that has this seat while no guest does
second-name = Their name
second-name-title = The second person's name
second-name-taken = that is the first person's name
second-name-help = Enter gives the second person a name. Each name has its own record
level = Level
level-help = A drawn board, built in or from your levels folder
level-problems = { $others ->
        [0] { $first }
       *[other] { $first }. `ecsnake list` names { $others } more
    }
board = Board
board-help = Cells across and down. Large boards are drawn smaller
difficulty = Difficulty
difficulty-help = How fast the snake starts. It speeds up as it scores, unless it is steady
steady = { $difficulty } (steady)
steady-help = The snake keeps its starting speed, however much it scores
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
food = Food
food-help = How much food is on the board at once
no-food-help = These rules put no food on the board
modifiers = Modifiers
modifiers-on = { $count } on
modifiers-help = Open edges, obstacles, fog and more. Right shows the list, or hides it
    .touch = Open edges, obstacles, fog and more. Tap to show the list, or hide it
wrap = Wrap
wrap-help = Leave by one edge and come back at the other
switched-on = On: { $list }
more = More
more-hidden = hidden
more-shown = shown
more-help = For the authors of bots: more modes and modifiers, every bot, their options, and addresses
add-address = Bot at an address
address-help = Gives the last seat to a bot on a server, such as a Battlesnake
bad-address = an address looks like http://127.0.0.1:8000
cannot-start = Cannot start
cannot-start-because = Cannot start: { $reason }
needs-window = A { $size } board needs a larger window: { $need }

## Settings

settings = Settings
settings-footer = Arrows choose and change   Enter edits   Esc saves and goes back
    .touch = Tap to choose and change   Swipe to scroll
kept-in = Kept in { $path }
name = Name
name-help = The name that goes on your scores
language = Language
language-help = The language of the screens
language-system = the system's
no-such-language = There is no translation into { $tag }. The languages are: { $known }
theme = Theme
snake-look = Snake
snake-look-lively = lively
snake-look-solid = solid
snake-look-lively-help = A banded body whose coils can be followed
snake-look-solid-help = Whole cells in one colour, for a font that leaves gaps
snake-pattern = Pattern
snake-pattern-help = The colours of your snake when it has no rivals
no-pattern = plain
ascii-look = ASCII look
ascii-look-help = Draws with plain characters, for a terminal that garbles the others
animations = Animations
animations-help = The title, and what meals, crashes and wins look like
bell = Bell
bell-help = Rings the terminal's bell at each meal and each death
    .touch = Beeps at each meal and each death
keyboard = Keyboard
keyboard-help = A set of keys that suits your keyboard
keys-help = Choose the key for each action yourself
keyboard-own = your own
keyboard-preset = { $name }

## The panel, which has 15 columns

score = Score
team = Team { $letter }
teams = Teams
place-and-score = { $place }. { $name }, { $score }
best = Best
length = Length
speed = Speed
moves-a-second = { $rate }/s
out = out
out-on-turn = on turn { $turn }
out-by-wall = hit a wall
out-by-own-body = hit itself
out-by-snake = hit a snake
out-by-rival = hit { $name }
out-ran-into = ran into
out-head-on-with = head-on with
rounds-won = won { $wins }
ruled-snake = Snake
replay = Replay
does-steer = steer
does-seek = seek
does-step = step
does-speed = speed
does-pause = pause
does-lend = bot plays
does-take-back = you play
does-menu = menu
does-leave = leave
does-back = back
does-help = help
does-quit = quit

## The bottom line

steer-to-start = Press a direction key to start
    .touch = Swipe to start
steer-own-to-start = You are snake { $number }. Press a direction key to start
    .touch = You are snake { $number }. Swipe to start
steer-marked-to-start = Your snake has a ◆. Press a direction key to start
    .touch = Your snake has a ◆. Swipe to start
steer-to-go-on = Press a direction key to go on
    .touch = Swipe to go on
paused-unranked = Paused: { $pause } resumes, { $step } steps one move
    .touch = Paused
paused-ranked = Paused: { $pause } resumes, { $step } steps one move but forfeits the ranking
    .touch = Paused
inspect = Paused at tick { $tick }: head { $head }  direction { $heading }  length { $length }  next { $next }
pace = Watching at x{ $factor }
watching = Watching at x{ $factor }, { $restart } restarts
    .touch = Watching at x{ $factor }
countdown = Starting in { $number }. Steer now to choose your first move
    .touch = Starting in { $number }. Swipe now to choose your first move
out-of-round = Out! { $skip } skips to the result. Watching at x{ $factor }
    .touch = Out! Watching at x{ $factor }
skipping = Skipping to the result: move { $tick }
hint-record = New record!
hint-faster = Faster!
too-small = Window too small: need { $need } for a { $size } board, have { $have }. Enlarge it, or press Esc
    .touch = A { $size } board is too large for this screen

## The end of a round. $cause is wall, self, snake, none, or a plugin's word.

game-over = Game over
you-win = You win!
time-up = Time is up
round-over = Round over
board-full = The board is full
goal-reached = Goal reached
made-it = The snake made it
fate = { $cause ->
        [wall] The snake hit a wall
        [self] The snake hit its own body
        [snake] The snake hit a snake
        [none] The round is lost
       *[other] The snake died of { $cause }
    }
fate-of = { $name } { $cause ->
        [wall] hit a wall
        [self] hit its own body
        [snake] hit a snake
        [none] survived
       *[other] died of { $cause }
    }
fate-head-on = { $name } met { $rival } head on
fate-ran-into = { $name } ran into { $rival }
wins = { $name } wins
wins-match = { $name } wins the match
team-wins = { $names } win
team-wins-match = { $names } win the match
draw = A draw
score-and-length = Score { $score }   Length { $length }
team-score = Team score { $score }
new-record = New record
top-ten-place = Number { $place } in the top ten
table-place = Number { $place } on the table
tables-full = The server has no room for this score
finished-before = This save was finished before
does-not-rank = Bots and steps do not rank
play-again = Play again
next-round = Next round
watch-replay = Watch replay

## Scores and replays

scores = Scores
date = Date
no-scores = No scores yet: finish a round with some points
tables-footer = Enter opens a table   Esc goes back
    .touch = Tap to choose   Swipe to scroll
scores-footer = Arrows choose   Enter watches the replay   { $race } races it   Esc goes back
    .touch = Tap a score to watch it   Swipe sideways for other tables
older-tables = { $count } older tables
other-tables = Other
table-of = table { $number } of { $count }
list-separator = {", "}
rule-version = { $title } (rules { $version })
option-value = { $option } { $value }
food-count = { $count } food
no-food = no food
millis-a-move = { $millis } ms a move
earlier-drawing = { $title } (as it was)
last-round = The last round
table-snakes = { $count } snakes
table-seed = seed { $seed }
cannot-replay = Cannot replay
no-replay = This score has no replay.
seeking = Seeking move { $target }: { $percent }%
replay-running = Replay, move { $tick } of { $end }, at x{ $factor }
replay-by = { $name }: { $status }
replay-paused = Replay paused, move { $tick } of { $end }
replay-ended = Replay ended, move { $tick } of { $end }. { $restart } watches again, Esc goes back
    .touch = Replay ended, move { $tick } of { $end }

## Help

help = Help
help-footer = Up and Down scroll   Any other key goes back
    .touch = Swipe to scroll
help-rules = Rules
help-always = Every round
help-basics = Eat to grow and to score. A wall or a body kills, and a snake cannot reverse. Where two heads meet, the shorter snake dies.
menu-arrows = Choose a row, and change its value
menu-enter = Select
menu-esc = Go back
menu-digits = Set the difficulty
help-quit = Quit, saving a round with points
help-pause = Pause, or resume
help-step = While paused, make one move. The round will not rank
help-lend = Lend your snake to a bot, or take it back. The round will not rank
help-restart = Play again, once your round is over
help-menu = Open the menu
help-ends = Go to the start, or to the end
help-watch-again = Watch again
help-continue = Continue this round
help-discard-round = Discard it
help-tables = Choose a score, or another table
help-watch = Watch its replay
help-race = Play the same round, against its ghost
