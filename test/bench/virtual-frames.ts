// Whole frames through pixels, with varied games, mounts and camera faults. Prints each wrong call and false prompt.
// npm run bench -- virtual-frames [--frames 50] [--seed 1] [--game GAME] [--camera NAME] [--faults A,B|none] [--also A,B]
//   [--plain] [--two-cameras] [--calibrate]
// npm run bench -- virtual-frames --replay FILE --stroke N[-M] [--video FILE]
// --calibrate gives vision the rig that it finds in a picture of the rack, in place of the true one.
// --plain has no faults. --replay redraws a tape from .cache/virtual-frames/ with fresh noise, and --video saves it;
// --seed N --frames 1 repeats a frame exactly. hall-flags.ts names the cameras and faults.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { loadOpenCv } from '../../electron/cli/load-opencv'
import { VideoWriter } from '../../electron/media/video-writer'
import { gameById, GAMES } from '../../rules/games/registry'
import { rack, standardTable } from '../../rules/table'
import { calibrate } from '../../vision/calibrate/calibrate'
import { drawStill } from '../../vision/virtual/still'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { auditFrame, told, trackerPush } from '../vision/virtual/audit'
import { describeHall, secondCameraFor } from '../vision/virtual/halls'
import { replay } from '../vision/virtual/tape'
import { HALL_FLAGS, hallFlags, hallFor } from './hall-flags'

const UNTIMED = GAMES.filter(({ timing }) => !timing)

const TAPES = join('.cache', 'virtual-frames')

const { values } = parseArgs({
  options: {
    ...HALL_FLAGS,
    frames: { type: 'string', default: '50' },
    seed: { type: 'string', default: '1' },
    game: { type: 'string' },
    plain: { type: 'boolean', default: false },
    'two-cameras': { type: 'boolean', default: false },
    calibrate: { type: 'boolean', default: false },
    replay: { type: 'string' },
    stroke: { type: 'string', default: '1' },
    video: { type: 'string' },
  },
})

function saveTape(seed, game, options, rig, tape) {
  const name =
    `${seed} ${game}${values.plain ? ' plain' : hallFlags(values)}${options.secondCamera ? ' two' : ''}${rig ? ' found' : ''}`.replaceAll(
      /\W+/g,
      '-',
    )
  const file = join(TAPES, `${name}.json`)
  mkdirSync(TAPES, { recursive: true })
  writeFileSync(file, JSON.stringify({ options, rig, tape }))
  return file
}

async function foundRig({ rig }, { look, reds, seed }) {
  const picture = drawStill(rig, rack(standardTable(rig.table), reds), look, seed)
  return calibrate(await loadOpenCv(), [picture], rig.table)
}

async function playFrames() {
  const frames = Number(values.frames)
  const totals = { strokes: 0, silent: 0, asked: 0, prompt: 0, questions: 0, unfinished: 0 }
  for (let seed = Number(values.seed); seed < Number(values.seed) + frames; seed++) {
    const game = values.game ? gameById(values.game) : UNTIMED[(seed - 1) % UNTIMED.length]
    const first = values.plain ? null : hallFor(seed, values)
    const hall = first && values['two-cameras'] ? { ...first, secondCamera: secondCameraFor(first) } : first
    const options = { ...hall, reds: game.reds, seed }
    const table = new VirtualTable(options)
    let rig
    try {
      rig = values.calibrate ? await foundRig(table, options) : undefined
    } catch (error) {
      console.log(`seed ${seed}, no rig was found: ${error.message}`)
      totals.unfinished++
      continue
    }
    const { findings, failure, questions, tape, trueScores, seenScores } = auditFrame(
      table,
      game.id,
      seed,
      trackerPush(table, rig),
    )
    const file = saveTape(seed, game.id, options, rig, tape)
    const counts = {
      strokes: trueScores.length,
      silent: 0,
      asked: 0,
      prompt: 0,
      questions,
      unfinished: failure ? 1 : 0,
    }
    for (const { kind, stroke, t, text } of findings) {
      counts[kind]++
      console.log(`seed ${seed}, stroke ${stroke} at ${t.toFixed(2)} s (${kind}): ${text}`)
      console.log(`  npm run -s bench -- virtual-frames --replay ${file} --stroke ${stroke}`)
    }
    if (failure) console.log(`seed ${seed}:`, failure)
    console.log(`seed ${seed}, ${game.id}, ${hall ? describeHall(hall) : 'default table'}`)
    console.log(`  ${summary(counts)}; seen ${seenScores.at(-1)}, true ${trueScores.at(-1)}`)
    for (const name in totals) totals[name] += counts[name]
  }
  const [questions, prompts] = [totals.questions, totals.prompt].map((count) => (count / frames).toFixed(2))
  console.log(`${frames} frames (${totals.unfinished} unfinished), ${summary(totals)}`)
  console.log(`${questions} questions and ${prompts} false prompts a frame`)
  process.exitCode = totals.silent + totals.unfinished > 0 ? 1 : 0
}

function summary({ strokes, silent, asked, questions, prompt }) {
  return `${strokes} strokes: ${silent} wrong in silence, ${asked} wrong but asked about, ${questions} questions, ${prompt} false prompts`
}

function describe(observation) {
  const { type, start, t = start, balls, after = balls, doubts = [] } = observation
  const account = type === 'stroke' ? [told(observation), ...doubts.map(({ question }) => question)] : []
  const left = after ? [`${after.length} balls`] : [JSON.stringify(observation)]
  return `${type} at ${t?.toFixed(2)} s: ${[...account, ...left].join('; ')}`
}

async function replayStrokes() {
  const { options, rig, tape } = JSON.parse(readFileSync(values.replay, 'utf8'))
  const [first, last = first] = values.stroke.split('-').map(Number)
  const strokes = tape.filter(({ action }) => action === 'strike').length
  if (!(first >= 1 && first <= last && last <= strokes)) throw new Error(`The strokes are 1 to ${strokes}.`)
  const table = new VirtualTable(options)
  const push = trackerPush(table, rig)
  let writer, firstTruth
  for (const frame of replay(table, tape, first, last)) {
    firstTruth ??= table.truth().observations.length - 1
    for (const observation of push(frame)) console.log(`seen:  ${describe(observation)}`)
    if (values.video) await (writer ??= new VideoWriter(values.video, frame, table.fps)).write(frame)
  }
  await writer?.close()
  for (const truth of table.truth().observations.slice(firstTruth + 1)) console.log(`truth: ${describe(truth)}`)
}

if (values.replay) await replayStrokes()
else await playFrames()
