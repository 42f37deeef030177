import { InputError } from '../../../../rules/input-error'
import type { Health } from '../../../app/ipc/health'
import { writeFault } from '../../../app/storage/write-whole'
import type { FrameResult, Message } from '../protocol'
import { Ledger } from './ledger'

/** Puts results in the ledger, and acknowledges each only once it is on disk. */
export class Recorder {
  /** Null until it has been read. Results that come before then are sent again. */
  ledger: Ledger | null = null
  private fault: string | null = null
  private acks: Message[] = []
  private opening: Promise<void> | null = null

  constructor(
    private readonly path: string,
    private readonly send: (ack: Message) => void,
  ) {}

  get isRecording(): boolean {
    return this.ledger !== null && this.fault === null
  }

  get health(): Health | null {
    if (this.fault)
      return {
        state: 'fault',
        summary: `Results cannot be recorded in desk/ledger.jsonl: ${this.fault}.`,
        advice: 'Put that right. The tables keep their results until then.',
      }
    const damaged = this.ledger?.damagedLines ?? 0
    if (damaged === 0) return null
    return {
      state: 'warning',
      summary: `${damaged} damaged ${damaged === 1 ? 'line is' : 'lines are'} left out of the ledger.`,
      advice: "Restore a backup, which adds the results that the ledger lacks. The tables' own records have them too.",
    }
  }

  /** Reads the ledger, or tries again whatever has failed. */
  async catchUp(): Promise<void> {
    if (this.ledger) return this.commit()
    this.opening ??= this.open().finally(() => (this.opening = null))
    await this.opening
  }

  take(tableId: string, result: FrameResult, now: Date): void {
    if (!this.ledger || this.fault) return
    const ack = { kind: 'acks', id: tableId, body: { id: result.id, revision: result.revision } } as const
    try {
      this.ledger.add(tableId, result, now)
      // Results that arrive together share one write to the disk.
      if (this.acks.push(ack) === 1) setImmediate(() => this.commit())
    } catch (error) {
      this.fault = writeFault(error)
    }
  }

  /** Whatever is not yet on disk is dropped, and so is never acknowledged. */
  close(): void {
    this.ledger = null
    this.acks = []
  }

  private async open(): Promise<void> {
    try {
      this.ledger = await Ledger.open(this.path)
      this.fault = null
    } catch (error) {
      this.fault = error instanceof InputError ? `it ${error.message}` : writeFault(error)
    }
  }

  private commit(): void {
    try {
      this.ledger?.flush()
      this.fault = null
      for (const ack of this.acks.splice(0)) this.send(ack)
    } catch (error) {
      this.fault = writeFault(error)
    }
  }
}
