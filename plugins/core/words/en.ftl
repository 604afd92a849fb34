## Values

bad-key = a key is one character, or one of: { $names }
bad-size = a board is WIDTHxHEIGHT, from { $least }x{ $least } to { $most }x{ $most }
bad-turns = turns are a wait and a letter each, such as 3U1L
esc-is-fixed = Esc always opens the menu, so choose another key
menus-need-key = the menus need Enter, Space and the arrows, so choose another key

## Levels

no-start = the grid has no start: mark one cell with @
too-many-starts = one start too many: at most { $most } cells may be @
unpaired-portal = portal { $digit } is unpaired: it needs a second end with the same digit
crowded-portal = portal { $digit } has a third end: each digit must appear exactly twice
unknown-cell = { $glyph } is not a cell: use # for a wall, @ for the start, digits for portals, or a space
grid-too-large = the grid is past the limit of { $side }x{ $side } cells

## Rounds that cannot be played. $kind is mode, modifier, bot, level or look.

unknown-id = there is no { $kind } { $id }; { $count ->
        [0] there are no { $kind }s
       *[other] the { $kind }s are: { $known }
    }
address-not-given = the bot at { $address } is contacted only if you give that address yourself, with --bot or in the menu
refused-by = { $kind } { $id }: { $reason }
option-range = option { $name } is a whole number from { $least } to { $most }
option-twice = two of these rules have an option { $name }, so they do not go together
option-needs = the option { $name } needs the { $kind } { $id }
unknown-option = there is no option { $name }; { $count ->
        [0] this round has no options
       *[other] this round has: { $known }
    }
both-replace = { $one } and { $other } both replace the { $stage } stage, so they do not go together
size-not-levels = the board is not the size of its level
food-range = food must be from { $least } to { $most }
tick-range = the tick in milliseconds must be from { $least } to { $most }
snakes-for-mode = mode { $mode } takes { $most ->
        [1] one snake
       *[other] { $least } to { $most } snakes
    }, not { $count }
too-many-people = at most { $most } people can share the keyboard
too-few-starts = { $starts ->
        [1] a level has one start
       *[other] this level has { $starts } starts
    }, so it cannot seat { $count } snakes
too-few-rows = { $count } snakes need a board at least { $count } high, and this one is { $size }

## Replays

replay-unplayable = this build cannot play it: { $reason }
replay-other-rules = it needs version { $recorded } of the { $id } rules, and this build has version { $current }
replay-too-long = it is longer than the limit of { $most } moves
replay-bad-turns = its turns do not match its players and its length
replay-over = that round is already over
replay-differs = the result differs: { $what ->
        [moves] the number of moves
        [score] the score
       *[hash] the state hash
    } was recorded as { $recorded } but comes to { $replayed }

## What is wrong with a translation

translation-too-large = a message may have up to { $bytes } bytes, { $brackets } pairs of brackets, and numbers of { $digits } digits
translation-bad-escape = \u needs four hexadecimal digits, and \U six
translation-unknown-key = the game has no message { $name }
translation-unknown-variable = this message has no variable ${ $name }
translation-undefined = { $name } is not defined in this file
translation-unusable = this message cannot be written out: it may be empty, or refer to itself

## Starting from a position

position-not-taken = mode { $mode } cannot start from a position
position-snake-count = the position has { $snakes } snakes, and there are { $players } players
position-too-late = the turn is at most { $most }
position-snake-off-board = snake { $number } is not on the board
position-snake-apart = snake { $number } has a segment that does not touch the one before it
position-snake-overlaps = snake { $number } lies on itself or on another snake
position-off-board = a food or a hazard is off the board
position-food-overlaps = a food lies on a snake or on another food

## Hints

cannot-reverse = A snake cannot reverse: pick another direction
lent-to-bot = A bot has your snake, so this round will not rank
taken-back = The snake is yours again: steer to go on

## Bots at addresses

address-malformed = { $address } is not a valid address. One looks like http://127.0.0.1:8000, with a port up to 65535, and any special character in a password or a query is percent-encoded
address-lacks-scheme = an address begins with its scheme, as in { $address }
miss-late = late
miss-no-connection = no connection
miss-status = status { $status }
miss-too-long = too long
miss-not-json = not JSON
miss-no-move = no valid move
option-not-of-bot = bot { $bot } has no option { $name }
replay-starts-later = that replay starts on turn { $first }
replay-has-no-turn = that replay can be played on from turns 0 to { $last }, and turn { $turn } is not one
