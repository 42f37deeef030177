// What a player's profile keeps of a run, so that it goes on after a crash or a break.
import { withRunResumed, type Practice, type PracticeSetup } from '../../../../rules/practice/drills/practice'
import { sha256 } from '../../../app/sha256'
import type { Profile } from './players'

/** More than the library holds, so that trying every drill costs no run. */
const MOST_KEPT = 120

export function hashOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 16)
}

/** A run goes on only at the same layouts, scoring, table and step of a lesson. A drill's words may change. */
function termsOf({ drill, table, lesson, virtual = false }: PracticeSetup): string {
  const terms = [drill.id, drill.scoring, drill.shots.map(({ balls, inHand, goals }) => [balls, inHand, goals])]
  const where = [table.length, table.width, table.ballDiameter, virtual, lesson?.id, lesson?.step]
  return hashOf([terms, where])
}

export function resumed(practice: Practice, { unfinished }: Profile): Practice {
  const terms = termsOf(practice.setup)
  const kept = unfinished.find((other) => other.terms === terms)
  return kept ? withRunResumed(practice, kept.run) : practice
}

/** `at` is the time, in ISO 8601. */
export function progressOf({ setup, run }: Practice, { unfinished }: Profile, at: string): Partial<Profile> {
  const terms = termsOf(setup)
  const others = unfinished.filter((other) => other.terms !== terms)
  if (run.ended || run.results.length === 0) return { unfinished: others, playing: null }
  const playing = { drill: setup.drill.id, lesson: setup.lesson, virtual: setup.virtual ?? false, at }
  return { unfinished: [{ terms, run }, ...others].slice(0, MOST_KEPT), playing }
}
