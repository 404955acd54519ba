-- Cut a sheet of squared paper in two along a line. No piece may be one square thin.
function moves(width, height)
  for left = 2, width // 2 do split({left, height}, {width - left, height}) end
  for top = 2, height // 2 do split({width, top}, {width, height - top}) end
end
