// Whole frames with no pixels: each stroke is explained from measurements with a camera's errors. It is a hundred times
// quicker than `virtual-frames`, and tests the fit alone.
// npm run bench -- measured-strokes [--frames 100] [--seed 1]
import { parseArgs } from 'node:util'
import { playFrame } from '../../electron/cli/demo-frame'
import { GAMES } from '../../rules/games/registry'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { judgeMeasured, measuredStroke } from '../vision/explain/measured'
import { told } from '../vision/virtual/audit'
import { roughHall } from '../vision/virtual/halls'
import { watchTruth } from '../vision/virtual/watch-truth'

const UNTIMED = GAMES.filter(({ timing }) => !timing)

const { values } = parseArgs({
  options: { frames: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
})

const totals = { right: 0, askedRight: 0, askedWrong: 0, silent: 0 }
for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.frames); seed++) {
  const [game, hall] = [UNTIMED[(seed - 1) % UNTIMED.length], roughHall(seed)]
  const table = new VirtualTable({ ...hall, reds: game.reds })
  const strike = table.strike.bind(table)
  let number = 0
  table.strike = (stroke) => {
    const measured = measuredStroke(hall, table.bed, table.truth().balls, stroke, seed * 1000 + number++)
    const { verdict, due, given } = judgeMeasured(table.table, measured)
    totals[verdict]++
    if (verdict === 'silent') {
      console.log(`seed ${seed}, stroke ${number}: ${given}, where it should be ${due}`)
      console.log(`  truth: ${told(measured.truth)}\n  seen:  ${told(measured.seen)}`)
    }
    strike(stroke)
  }
  Array.from(playFrame(table, game.id, seed, watchTruth(table)))
}
console.log(totals)
