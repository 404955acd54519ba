-- Moore's Nim: take any number from one or two of several heaps.
function moves(...)
  local heaps = {...}
  for i = 1, #heaps do
    for j = i + 1, #heaps do
      local first, second = heaps[i], heaps[j]
      for a = 0, first do
        for b = 0, second do
          heaps[i], heaps[j] = a, b
          if a < first or b < second then move(heaps) end
        end
      end
    end
  end
end

-- The order of the heaps does not matter.
function canonical(...)
  local heaps = {...}
  table.sort(heaps)
  return heaps
end
