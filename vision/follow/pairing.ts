/**
 * The cheapest way to give each row its own column, or none at a cost of `unpaired`: the Hungarian method.
 * Returns each row's column, or undefined.
 */
export function pairUp(costs: readonly (readonly number[])[], unpaired: number): (number | undefined)[] {
  const real = costs[0]?.length ?? 0
  const columns = real + costs.length
  const cost = (row: number, column: number): number =>
    column < real ? Math.min(costs[row][column], unpaired + 1) : unpaired
  const rowPrices = new Float64Array(costs.length)
  const prices = new Float64Array(columns + 1)
  // The last column stands for the row that is being added.
  const owners = new Int32Array(columns + 1).fill(-1)
  for (let added = 0; added < costs.length; added++) {
    const slack = new Float64Array(columns + 1).fill(Infinity)
    const cameFrom = new Int32Array(columns + 1)
    const reached = new Uint8Array(columns + 1)
    let column = columns
    owners[column] = added
    while (owners[column] >= 0) {
      reached[column] = 1
      const row = owners[column]
      let nearest = columns
      for (let other = 0; other < columns; other++) {
        if (reached[other]) continue
        const reduced = cost(row, other) - rowPrices[row] - prices[other]
        if (reduced < slack[other]) [slack[other], cameFrom[other]] = [reduced, column]
        if (nearest === columns || slack[other] < slack[nearest]) nearest = other
      }
      const step = slack[nearest]
      for (let other = 0; other <= columns; other++) {
        if (reached[other]) {
          rowPrices[owners[other]] += step
          prices[other] -= step
        } else slack[other] -= step
      }
      column = nearest
    }
    for (; column !== columns; column = cameFrom[column]) owners[column] = owners[cameFrom[column]]
  }
  return costs.map((_, row) => {
    const column = owners.indexOf(row)
    return column < real ? column : undefined
  })
}
