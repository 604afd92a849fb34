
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

## Modifiers

portals-level-is-full = level { $level } has no room: each end needs a clear 3x3 to walk to
portals-board-is-small = { $size } has no room: use a board at least { $wide } wide, or { $narrow }x{ $rows }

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
