portals-level-is-full = level { $level } has no room: each end needs a clear 3x3 to walk to
portals-board-is-small = { $size } has no room: use a board at least { $wide } wide, or { $narrow }x{ $rows }
portals-have-no-room = No room for portals
