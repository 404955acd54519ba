-- examples/paper.lua, without tables.
function moves(width, height)
  for left = 2, width // 2 do part(left, height) move(width - left, height) end
  for top = 2, height // 2 do part(width, top) move(width, height - top) end
end
