// A record of what was done at a virtual table, from which any stretch of the film can be drawn again.

const ACTIONS = ['strike', 'place', 'remove']
/** Longer than any tracker takes to make up its mind. */
const RUN_ON_S = 8

/** Returns a list that grows as the table is played on. */
export function record(table) {
  const tape = []
  let isActing = false
  for (const action of ACTIONS) {
    const act = table[action].bind(table)
    table[action] = (...args) => {
      // `place` calls `remove`, and will again when it is replayed.
      if (isActing) return act(...args)
      tape.push({ t: table.time, action, args })
      isActing = true
      try {
        return act(...args)
      } finally {
        isActing = false
      }
    }
  }
  return tape
}

/** The number of the stroke, from 1, whose replay shows a moment. */
export function strokeAt(tape, seconds) {
  return Math.max(1, tape.filter(({ action, t }) => action === 'strike' && t < seconds).length)
}

/** Acts a tape out on a new table, and draws only from the end of the stroke before `first` to the one after `last`. */
export function* replay(table, tape, first, last) {
  const next = tape.filter(({ action }) => action === 'strike')[last]
  const due = tape.slice(0, next && tape.indexOf(next))
  const played = () => table.truth().observations.filter(({ type }) => type === 'stroke').length
  let endsAt = next?.t ?? Infinity
  while (table.time < endsAt) {
    while (due[0]?.t <= table.time) {
      const { action, args } = due.shift()
      table[action](...args)
    }
    if (due.length === 0 && !table.busy) endsAt = Math.min(endsAt, table.time + RUN_ON_S)
    if (played() >= first - 1) yield table.nextFrame()
    else table.skipFrame()
  }
}
