/** Code is still being compiled and caches filled. */
const WARM_UP_SHARE = 0.2

/** How much a gauge of each kind may grow. A count's is less than one for each drop-out between early and late. */
const ALLOWED = {
  'heap MB': 2,
  'resident MB': 32,
  descriptors: 2,
  handles: 2,
  threads: 2,
  processes: 0,
  listeners: 10,
  // The console's panels change with the state of the frame.
  nodes: 100,
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Each gauge's median over the first and the last third of the samples after warming up. */
export function trendsOf(samples) {
  const warm = samples.slice(Math.ceil(WARM_UP_SHARE * samples.length))
  const third = Math.floor(warm.length / 3)
  if (third === 0) throw new Error('The run is too short to show a trend.')
  return Object.keys(samples[0]).map((name) => {
    const [early, late] = [warm.slice(0, third), warm.slice(-third)].map((part) => median(part.map((at) => at[name])))
    return { name, early, late, allowed: ALLOWED[name.split(': ')[1]] }
  })
}
