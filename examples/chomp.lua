-- Chomp. A position is its rows' lengths, the poison's row first.
function moves(...)
  local rows = {...}
  for row = 1, #rows do
    for keep = row == 1 and 1 or 0, rows[row] - 1 do
      local after = {...}
      for above = row, #rows do after[above] = math.min(rows[above], keep) end
      move(after)
    end
  end
end
