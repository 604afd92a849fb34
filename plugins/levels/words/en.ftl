## Level files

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

## The campaign

entry-campaign = Campaign
label-stage = Stage
label-food = Food
bad-stage = the stage must be from 1 to { $last }, not { $text }
campaign-takes-no-level = it has its own levels, so choose a stage instead of a level
stage-goal = { $title }: eat { $quota }
stage-cleared = Stage { $stage } cleared
stage-cleared-next = Stage { $stage } cleared. Next: { $title }
campaign-complete = That was the last stage: the campaign is complete!
label-direct = Direct
stars-of = { $stars } of { $most } stars
moves-and-par = { $moves } moves, { $par } at the least
stars-rule = Stars are for a direct path: the shortest routes to your food, over the moves that you took. Two need { $two }%, and three { $three }%.
locked = locked
unlock-by = Win stage { $stage } to unlock it
map-footer = Enter plays   Esc goes back

## Arenas

level-arena-pillars = Pillars
level-arena-ring = Ring
level-arena-lanes = Lanes
level-arena-gates = Gates

## The editor

entry-editor = Level editor
shelf-footer = Enter edits   Esc goes back
new-level = New level
has-draft = unsaved draft
level-name = The level's name
type-a-name = type a name, in letters, digits, spaces and dashes
name-is-built-in = { $name } is a built-in level, so choose another name
cannot-edit = { $path }, line { $line }: { $fault }
too-large-to-edit = the editor takes levels of up to { $side }x{ $side }
sheet-size = The level's size
bad-sheet-size = a size is WIDTHxHEIGHT, from 4x4 to { $side }x{ $side }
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
unsaved-changes = There are unsaved changes
file-has-changed = The file has changed since you opened it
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
