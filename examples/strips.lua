-- Project Euler 306: paint two adjacent white squares of a strip.
function moves(n)
  for left = 0, n - 2 do
    split(left, n - 2 - left)
  end
end
