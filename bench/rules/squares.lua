-- Take a square number.
function moves(n)
  for root = 1, math.floor(math.sqrt(n)) do move(n - root * root) end
end
