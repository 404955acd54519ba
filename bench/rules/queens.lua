-- Wythoff's game, as a user would write it.
function moves(a, b)
  for take = 1, a do move(a - take, b) end
  for take = 1, b do move(a, b - take) end
  for take = 1, math.min(a, b) do move(a - take, b - take) end
end
