import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Attempt } from '../../../../rules/practice/drills/records'
import { practiceFiles } from '../drills/journal-files'
import { csvOf, type Cell } from '../../../app/storage/csv'
import { wallTime } from './days'
import { readable } from './histories'

const yesOrNo = (value: boolean | undefined): Cell => (value === undefined ? null : value ? 'yes' : 'no')

const COLUMNS: Readonly<Record<string, (attempt: Attempt) => Cell | undefined>> = {
  time: ({ at }) => wallTime(at),
  player: ({ player }) => player,
  drill: ({ title }) => title,
  drill_id: ({ drill }) => drill,
  skill: ({ skill }) => skill,
  table: ({ virtual }) => (virtual ? 'virtual' : 'real'),
  run_id: ({ run }) => run,
  shot: ({ shot }) => shot + 1,
  success: ({ success }) => yesOrNo(success),
  corrected: ({ corrected = false }) => yesOrNo(corrected),
  reason: ({ reason }) => reason,
  points: ({ points }) => points,
  score: ({ score }) => score,
  out_of: ({ outOf }) => outOf,
  level: ({ level }) => level,
  ball: ({ pot }) => pot?.ball,
  ball_x: ({ pot }) => pot?.x,
  ball_y: ({ pot }) => pot?.y,
  pocket: ({ pot }) => pot?.pocket,
  potted: ({ pot }) => yesOrNo(pot?.potted),
  cut_side: ({ cut }) => cut?.side,
  cut_degrees: ({ cut }) => cut?.degrees,
  error: ({ error }) => error?.kind,
  error_degrees: ({ error }) => error?.degrees,
  speed_mm_s: ({ speedMmS }) => speedMmS,
  position_mm: ({ position }) => position?.mm,
  long_mm: ({ position }) => position?.longMm,
  by_hand: ({ byHand = false }) => yesOrNo(byHand),
  cue_left_degrees: ({ cueDegrees }) => cueDegrees?.value,
  cue_within_degrees: ({ cueDegrees }) => cueDegrees?.within,
  pause_s: ({ pauseS }) => pauseS?.value,
  pause_within_s: ({ pauseS }) => pauseS?.within,
  follow_through_cm: ({ throughCm }) => throughCm?.value,
  follow_through_within_cm: ({ throughCm }) => throughCm?.within,
}

/** A row for each attempt, oldest first. It goes a journal at a time, so that the match goes on. */
export async function resultsCsv(
  dataFolder: string,
  player: string,
  ...otherNames: readonly string[]
): Promise<{ csv: string; troubles: string[] }> {
  const [names, cells] = [Object.keys(COLUMNS), Object.values(COLUMNS)]
  const header = csvOf(names, [])
  const parts = [header]
  const troubles: string[] = []
  for (const path of practiceFiles(dataFolder, player, ...otherNames)) {
    const { attempts, trouble } = readable(path)
    const rows = attempts.map((attempt) => cells.map((cell) => cell({ ...attempt, player }) ?? null))
    parts.push(csvOf(names, rows).slice(header.length))
    if (trouble) troubles.push(trouble)
    await nextTurn()
  }
  return { csv: parts.join(''), troubles }
}
