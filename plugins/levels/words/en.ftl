## Level files

level-file-fault = { $path }, line { $line }: { $fault }
level-file-too-many-lines = a level's file has at most { $most } lines
level-file-line-too-long = a line has at most { $most } characters
level-file-bad-encoding = the text is not { $encoding }; save the file as UTF-8
level-title-damaged = { $damage }. Until then the level goes by its file's name
level-file-no-grid = there is no grid: draw one with # for walls and @ for the start
level-file-no-end = this `start` has no `end`: add one after the grid's last row
level-file-stray-end = this `end` has no `start`: add one before the grid's first row
level-file-second-grid = a second `start`: a file holds one level
level-file-stray-row = this row is outside `start` and `end`
level-file-second-name = a second name: a level has one
level-file-tab = a tab in a row could be any number of cells: use spaces
level-file-ragged = this row is { $row } wide but the border is { $border }: line its walls up, or draw a gap in the border with dots
level-file-title-or-portals = this line could be a title or a row of portals: put `start` before the first row and `end` after the last
level-file-misaligned = this row is indented differently from the rest of the border
level-file-double-spaced = every other line is blank, which could be open rows or double spacing: fill them with dots, or delete them

## Levels

level-garden = Garden
level-brackets = Brackets
level-temple = Temple
level-crossroads = Crossroads
level-twins = Twins
level-pinwheel = Pinwheel
level-rooms = Six rooms
level-diamond = Diamond
level-slalom = Slalom
level-islands = Islands
level-keep = Keep
level-city = City
level-spiral = Spiral
level-labyrinth = Labyrinth
level-campaign-orchard = Orchard
level-campaign-globe = Globe
level-campaign-thorns = Thorns
level-campaign-speedway = Speedway
level-campaign-warren = Warren
level-campaign-hourglass = Hourglass
level-campaign-marsh = Marsh
level-campaign-trap = The trap
level-campaign-cellar = Cellar
level-campaign-throne = Throne
level-campaign-floes = Floes
level-campaign-crevasse = Crevasse
level-campaign-whiteout = Whiteout
level-campaign-avalanche = Avalanche
level-campaign-switchbacks = Switchbacks
level-campaign-peak = Peak

## The campaign

entry-campaign = Campaign
label-stage = Stage
label-in-reach = In reach
label-food = Food
label-direct = Direct
label-rival = Rival
label-clock = Clock
cause-hunger = hunger
bad-stage = there is no stage { $text }. The stages are: { $stages }
campaign-takes-no-level = it has its own levels, so choose a stage instead of a level
stage-is-for-one = stage { $stage } is for one snake
stage-number = stage { $stage }
stage-goal = { $title }: eat { $quota }
stage-goal-duel = { $title }: eat { $quota }; your rival needs { $rival }

chapter-fields = I. The Fields
chapter-road = II. The Long Road
chapter-citadel = III. The Citadel
chapter-summit = IV. The Summit

## What is new in a stage. Each fits the bottom line of the screen.

news-bonus = New: every fifth food leaves a prize. The sooner you eat it, the more it pays
news-wrap = New: the edges are open. Leave by one side, and come in at the other
news-portals = New: portals. Go in at one, and come out of its twin
news-shield = New: pick up the shield, and you survive one crash. Turn away quickly
news-boost = New: the boost key doubles your speed, and the points for what you eat
    .touch = New: the Boost button doubles your speed, and the points for what you eat
news-restless = New: the food wanders. It freezes when you come close
news-clock = New: a clock. Eat your fill before it runs out
news-fog = New: fog. You see only what is near, and a mark points to the food
news-closing = New: the walls close in. Keep off the ring that is marked
news-long = New: you grow to 40 at once, in a small room. Leave yourself a way out
news-first-duel = A duel: eat your share first, or outlive your rival
news-second-duel = A duel: this rival races straight for the food
news-last-duel = A duel for the throne: this rival hunts you. Keep clear of its head
news-floes = You grow to 55. The edges are open, and the food wanders
news-crevasse = You grow to 45, with portals, one bridge and a clock
news-whiteout = You grow to 50 in the fog, so remember where your body lies
news-avalanche = You grow to 35, the walls close in, and the stars need the prizes
news-switchbacks = You grow to 45. The food wanders, and the stars need the boost
news-peak = The last duel: you grow to 30, and the hunter is back

## Stars

stars-of = { $stars } of { $most } stars
stars-for-directness = Stars are for a direct path: the fewest moves that would have reached each food, divided by the moves that you made. Two need { $two }%, and three { $three }%.
stars-for-points = Stars are for points. Two need { $two }, and three { $three }.
stars-for-rival-food = Stars are for keeping food from your rival. For two stars it may eat no more than { $two }, and for three no more than { $three }.
star-needs-directness = For { $stars } stars, make your path { $mark }% direct
star-needs-points = For { $stars } stars, score { $mark } points
star-needs-rival-food = For { $stars } stars, let your rival eat no more than { $mark }
practice-changed-rules = Practice: only a stage's own rules earn stars or unlock the next
practice-helped = Practice: no stars after a bot or the step key has helped
practice-watched = A bot's stars are not kept

## What stars unlock

pattern-coral = coral
pattern-tiger = tiger
pattern-rainbow = rainbow
pattern-royal = royal
reward-price = { $stars } stars unlock the { $pattern } snake
reward-unlocked = You have unlocked the { $pattern } snake! It is in Settings, under Pattern

## The stage map, a win and the ending

map-title = Campaign: { $total }
map-footer = Enter plays   Left and Right change chapter   Esc goes back
    .touch = Tap a stage to play   Swipe sideways for other chapters
locked = locked
unlock-by = Win stage { $stage } to unlock it
won-title = Stage { $stage } cleared: { $title }
won-footer = Enter chooses   Esc shows the board
    .touch = Tap to choose
won-directness = { $percent }% direct: { $moves } moves, where { $fewest } would do
won-points = { $points } points
won-rival-food = Your rival ate { $food }
won-every-star = Every star that this stage has
won-next = Up next, { $stage }. { $goal }
won-next-stage = Next stage
won-ending = Take the throne
won-retry = Try again
won-map = All stages
won-board = See the board
won-main-menu = Main menu
won-summit = Look out from the top
ending-title = The throne is won
ending-story = You left the garden three segments long. Since then you have crossed the fields, outrun the clock, felt your way through the fog and beaten three rivals. The throne is yours, and from it you can see a mountain.
ending-climb = Climb the mountain
summit-title = The campaign is complete
summit-story = You have hauled a long body over the floes, through the whiteout and ahead of the avalanche. The garden is a green speck below, and there is nowhere higher to go.
ending-every-star = Not one is missing. No snake could have done better.
ending-stars-left = { $left ->
        [1] One more is still out there
       *[other] { $left } more are still out there
    }

## Arenas

level-arena-pillars = Pillars
level-arena-ring = Ring
level-arena-lanes = Lanes
level-arena-gates = Gates

## The editor

entry-editor = Level editor
picker-footer = Enter edits   P plays   X deletes   Esc goes back
picker-enter = Enter
picker-edits = Edit the level
picker-plays = Play it
picker-deletes = Delete it, or its draft. It asks first
picker-goes-back = Go back
delete-level = Delete { $name } for good?
delete-draft = Delete this draft for good?
answer-keep = Keep it
answer-delete = Delete it
not-deleted = Could not delete { $path }: { $error }
new-level = New level
has-draft = { $count ->
        [1] unsaved draft
       *[other] draft { $number } of { $count }
    }
damaged-draft = A damaged draft
level-name = The level's name
type-a-name = type a name for the level
name-is-built-in = { $name } is a built-in level, so choose another name
too-large-to-edit = the editor takes levels of up to { $side }x{ $side }
level-size = The level's size
bad-level-size = a size is WIDTHxHEIGHT, from 4x4 to { $side }x{ $side }
editor-footer = Arrows move   Space or the mouse draws   ? helps   Esc leaves
pen-is-down = The pen is down: arrows draw, and D lifts it
unreachable = xx Cut off
dead-ends = !! Dead ends
mirror-off = No mirror
mirror-across = Mirror across
mirror-down = Mirror down
mirror-both = Mirror both ways
mirror-turned = Half a turn
saved-as = Saved as { $name }
not-saved = Not saved: { $reason }
draft-kept = Your unsaved changes to { $path } are kept. Edit it again to get them back.
draft-restored = Your unsaved draft is back. U goes back to the file
draft-damaged = A draft could not be read, and is left as it is: { $path }
other-drafts = This level has { $count ->
        [1] another draft
       *[other] { $count } more drafts
    }. "Level editor" in the main menu lists them all.
unsaved-changes = There are unsaved changes
file-has-changed = The file has changed since you opened it
file-may-have-changed = The file may be newer than your draft
answer-save = Save and leave
answer-discard = Discard them
answer-overwrite = Overwrite it
answer-cancel = Keep editing
mouse = Mouse
mouse-help = The left button draws or erases walls, and the right one erases
edit-leave-help = Leave. It asks first if anything is unsaved
edit-wall = wall
edit-wall-help = Draw a wall, or erase it. So does Space
edit-pen = pen
edit-pen-help = Put the pen down or lift it, to draw as you move
edit-erase = erase
edit-erase-help = Erase whatever is here
edit-start = start
edit-start-help = Place a start, or take it away. Versus needs two or more
edit-portal = portal
edit-portal-help = Place one end of a portal, and then the other
edit-mirror = mirror
edit-mirror-help = Choose how walls and starts are mirrored as you draw
edit-resize = resize
edit-resize-help = Change the size
edit-name = name
edit-name-help = Change the name
edit-undo = undo, redo
edit-undo-help = Undo, and redo
edit-try = try it
edit-try-help = Play it as it is
edit-save = save
edit-save-help = Save
