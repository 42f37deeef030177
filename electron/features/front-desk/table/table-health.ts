import type { Health } from '../../../app/ipc/health'
import type { Outbox } from './outbox'

interface Situation {
  readonly link: Health
  readonly outbox: Outbox
  /** Some result has waited for longer than a desk takes to answer. */
  readonly isOverdue: boolean
  /** This table's name, if another has it too. */
  readonly sharedName: string | null
}

/** The gravest thing that is wrong between a table and the desk. */
export function tableHealth({ link, outbox, isOverdue, sharedName }: Situation): Health {
  const count = outbox.waiting.length
  const waiting = `${count} ${count === 1 ? 'result is' : 'results are'} waiting for the front desk.`
  const advice = 'Open Baize on the front-desk computer. They are safe until then.'
  if (outbox.fault)
    return {
      state: 'fault',
      summary: `Results for the front desk cannot be saved: ${outbox.fault}.`,
      advice: 'Put the disk right, and leave Baize open until then.',
    }
  if (link.state !== 'ok') return count > 0 ? { ...link, summary: `${link.summary} ${waiting}` } : link
  if (sharedName !== null)
    return {
      state: 'warning',
      summary: `Another table is also called "${sharedName}".`,
      advice: 'Rename one of them in Settings, under Many tables.',
    }
  return isOverdue ? { state: 'warning', summary: waiting, advice } : link
}
