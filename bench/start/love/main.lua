-- An empty game, but for a colour by which its first frame can be told from a bare window.
love.graphics.setBackgroundColor(0.4, 0.7, 0.8)
