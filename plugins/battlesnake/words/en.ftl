
## The mode

label-health = Health
battlesnake-is-plain = it has no level, and no modifier but royale
battlesnake-needs-room = it needs a board at least { $side } cells each way
royale-needs-battlesnake = it goes only with the battlesnake mode
cause-hazard = a hazard

## Servers

server-is-down = no Battlesnake answers there ({ $error })
greeting-is-late = no answer to GET / in time
greeting-lacks-version = its answer to GET / lacks "apiversion": "1"
greeting-field-is-not-text = in its answer to GET /, "{ $field }" is not a string
protocol-lacks-portals = Battlesnake's protocol cannot describe portals
https-is-not-built = this build has no HTTPS: build it with --features https
request-unreadable = not one /move request in JSON: { $reason }
request-bad-setting = the request's { $field } must be from { $least } to { $most }
request-crowded-solo = the ruleset is solo, and there are several snakes
request-unknown-ruleset = the ruleset is { $name }, and the game has only standard, solo, royale and wrapped
request-unknown-map = the map is { $name }, and the game has only standard and royale
request-lacks-you = "you" is not one of the board's snakes, so it is dead, or the two differ
request-bad-health = snake { $number } has { $health } health, and a living one has 1 to { $most }
request-stacked-hazards = a hazard is listed twice, which neither map does
request-odd-hazards = in royale the safe cells are a rectangle, and these are not
