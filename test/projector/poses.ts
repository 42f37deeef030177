// Ways to hang a projector over a full-size table.
export const POSES = {
  'square to the table': { lens: [0, 300, 3200], aim: { x: 0, y: 0 }, up: Math.PI / 2 },
  'keystoned from the side': { lens: [-300, -1200, 2800], aim: { x: 0, y: -100 }, up: Math.PI / 2, throwRatio: 0.68 },
  'upside down and turned': { lens: [200, 200, 3000], up: -Math.PI / 2 + 0.2, throwRatio: 0.62 },
  'through a mirror': { mirrored: true, barrel: 0.012 },
  'across the black half': { lens: [900, 100, 2200], aim: { x: 1000, y: 0 }, up: 0, throwRatio: 0.9 },
}
