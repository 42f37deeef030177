import { useEffect, useEffectEvent, useState } from 'react'
import type { CoachPlan, Payload, Replies } from '../../electron/ipc/contract'
import { request } from '../session/request'
import type { Session } from '../session/session'
import { topic } from '../session/topic'

const SOURCES = ['drill-recorded', 'drill-list', 'coach-lessons'] as const

/** A player's figures. They are asked for again until every journal has been read, and whenever they may have changed. */
export function useHistory<Name extends 'coach-progress' | 'coach-plan'>(
  session: Session,
  name: Name,
  payload: Payload<Name>,
): Replies[Name] | undefined {
  const [latest, setLatest] = useState<{ readonly player: string; readonly reply: Replies[Name] }>()
  const ask = useEffectEvent(async () => ({ player: payload.player, reply: await request(name, payload) }))
  const question = JSON.stringify(payload)
  useEffect(() => {
    let round = 0
    const refresh = (): void =>
      session.attempt(async () => {
        for (const mine = ++round; mine === round;) {
          const answer = await ask()
          if (mine === round) setLatest(answer)
          if (answer.reply.unreadJournals === 0) return
        }
      })
    refresh()
    const stops = SOURCES.map((source) => topic(source).watch(refresh))
    return () => {
      round++
      for (const stop of stops) stop()
    }
  }, [session, question])
  return latest?.player === payload.player ? latest.reply : undefined
}

export function usePlan(session: Session, player: string): CoachPlan | undefined {
  return useHistory(session, 'coach-plan', { player })
}
