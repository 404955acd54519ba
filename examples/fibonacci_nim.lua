-- Take at most twice what the last player took. The first player may not take all.
function moves(heap, most)
  most = most or heap - 1
  for take = 1, math.min(heap, most) do
    move(heap - take, math.min(heap - take, 2 * take))
  end
end
