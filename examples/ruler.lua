-- Turn a run of coins whose last goes from heads to tails. Each head is a game of its own, so a
-- position is one head's place, from 1, and a move leaves heads at the places just before it.
function moves(place)
  local heads = {}
  split()
  for before = place - 1, 1, -1 do
    heads[#heads + 1] = before
    split(table.unpack(heads))
  end
end
