-- Staircase Nim: move any coins down one step. Those on the first step leave the game.
function moves(...)
  for step, coins in ipairs({...}) do
    for take = 1, coins do
      local after = {...}
      after[step] = coins - take
      if step > 1 then after[step - 1] = after[step - 1] + take end
      move(after)
    end
  end
end
