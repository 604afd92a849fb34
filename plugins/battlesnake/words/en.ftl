
## The mode

label-health = Health
battlesnake-is-plain = the standard game has no level, no wrapping edges and no modifiers
battlesnake-needs-room = it needs a board at least { $side } cells each way

## Servers

server-is-down = no Battlesnake answers there ({ $error })
protocol-lacks-portals = Battlesnake's protocol cannot describe portals
https-is-not-built = this build has no HTTPS: build it with --features https
