// Ten drills, two for each skill, at three levels.
import { z } from 'zod'
import { mean } from '../../statistics'
import { SKILLS, type Drill, type Skill } from '../drills/drill'
import { outOf } from '../drills/judge'
import { builtIn } from '../drills/library/library'
import { skillWords } from '../drills/words'
import { hasBegun, repeated, testLevelSchema, type Go, type Programme, type Sheet, type TestLevel } from './programme'

/** Results compare only within one edition. Raise it with any change to the drills or the marking. */
export const TEST_EDITION = 1

export const LEVEL_NAMES: Readonly<Record<TestLevel, string>> = { 1: 'Foundation', 2: 'Club', 3: 'County' }

const ATTEMPTS = 6
/** The better of them counts. */
const VISITS = 2
/** The least score, out of 100, for each grade. */
const GRADES = { A: 80, B: 60, C: 40, D: 20, E: 0 }

/** A break has the score that earns full marks. */
const PARTS: Readonly<Record<TestLevel, readonly (readonly [drill: string, par?: number])[]>> = {
  1: [
    ['straight-blue'],
    ['first-angles'],
    ['stun'],
    ['pace-ladder'],
    ['baize-red-and-black', 16],
    ['short-line-up', 20],
    ['back-to-baulk'],
    ['roll-up'],
    ['one-cushion-escape'],
    ['baize-from-behind'],
  ],
  2: [
    ['black-angles'],
    ['long-blues'],
    ['screw'],
    ['baize-red-to-black'],
    ['colours', 27],
    ['baize-open-table', 40],
    ['baize-two-cushions-home'],
    ['shot-to-nothing'],
    ['escape-from-baulk'],
    ['two-cushion-escape'],
  ],
  3: [
    ['thin-cuts'],
    ['baize-red-from-the-d'],
    ['long-screw'],
    ['black-to-yellow'],
    ['baize-last-red', 35],
    ['baize-century-table', 80],
    ['thin-safety'],
    ['baize-behind-the-baulk-colours'],
    ['dead-weight-escape'],
    ['three-cushion-escape'],
  ],
}

export const testResultSchema = z.object({
  id: z.string(),
  /** ISO 8601, in UTC. */
  at: z.string(),
  edition: z.int(),
  level: testLevelSchema,
  /** In millimetres. */
  tableLength: z.number(),
  virtual: z.boolean(),
  /** How many attempts a person scored or corrected. */
  byHand: z.int(),
  /** Each out of 100. */
  skills: z.record(z.enum(SKILLS), z.number()),
})
export type TestResult = z.infer<typeof testResultSchema>

/** Under an id of its own, since a shorter run must not take the place of a personal best. */
function forTheTest(id: string): Drill {
  const drill = builtIn(id)
  const scoring = 'attempts' in drill.scoring ? { ...drill.scoring, attempts: ATTEMPTS } : drill.scoring
  return { ...drill, id: `baize-test-${id}`, title: `${drill.title} (test)`, scoring, adapt: undefined }
}

export const testDrills = (level: TestLevel): Drill[] => PARTS[level].map(([id]) => builtIn(id))

export function testGoes(player: string, level: TestLevel): Omit<Go, 'run'>[] {
  return PARTS[level].map(([id]) => forTheTest(id)).flatMap((drill) => repeated(drill, VISITS, [{ player, drill }]))
}

export function skillScores({ goes }: Programme, level: TestLevel): Record<Skill, number> {
  const parts = PARTS[level].map(([id, par]) => {
    const drill = forTheTest(id)
    const best = Math.max(0, ...goes.filter((go) => go.drill.id === drill.id).map(({ run }) => run.score))
    return { skill: drill.skill, share: Math.min(1, best / (par ?? outOf(drill) ?? 1)) }
  })
  const scoreOf = (skill: Skill): number =>
    Math.round(100 * mean(parts.filter((part) => part.skill === skill).map(({ share }) => share)))
  return Object.fromEntries(SKILLS.map((skill) => [skill, scoreOf(skill)])) as Record<Skill, number>
}

export function totalOf(skills: TestResult['skills']): number {
  return Math.round(mean(Object.values(skills)))
}

export function gradeOf(score: number): string {
  return Object.entries(GRADES).find(([, least]) => score >= least)?.[0] ?? ''
}

export function testSheet(programme: Programme, level: TestLevel, due: Go | undefined): Sheet {
  const scores = skillScores(programme, level)
  const rows = SKILLS.map((skill) => {
    const goes = programme.goes.filter(({ drill }) => drill.skill === skill)
    const isDone = goes.every(({ run }) => run.ended)
    const score = isDone
      ? `${scores[skill]}, ${gradeOf(scores[skill])}`
      : goes.some(hasBegun)
        ? `${scores[skill]} so far`
        : '–'
    return { name: skillWords(skill), score, isOn: due?.drill.skill === skill }
  })
  const drills = [...new Set(programme.goes.map(({ drill }) => drill.id))]
  const total = totalOf(scores)
  const verdict = due
    ? `Drill ${drills.indexOf(due.drill.id) + 1} of ${drills.length}.`
    : `${total} out of 100: grade ${gradeOf(total)}.`
  return { title: `${LEVEL_NAMES[level]} test`, rows, verdict }
}
