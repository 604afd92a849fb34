
## Bots

cycle-is-blocked = the wall or portal at { $cell } is in the way of its cycle
cycle-is-thin = a { $size } board is too thin to turn round in
cycle-is-odd = no cycle visits every cell of a { $size } board: make one side even, or wrap the edges
cycle-misses-start = the snake does not start along its cycle
