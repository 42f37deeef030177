import { once } from 'node:events'
import { createReadStream } from 'node:fs'
import { InputError } from '../../rules/input-error'
import { EMPTY_LOG, append, stateOf } from '../../rules/match/log'
import { MAX_LINE_LENGTH, parseLine } from '../../rules/script/script'
import { readLines } from './judge-lines'
import { formatState } from './judge-text'

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'a folder, not a script',
  EACCES: 'no permission to read it',
}

async function* bytesOf(script: string, name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* script === '-' ? process.stdin : createReadStream(script)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new InputError(`${name}: ${READ_FAILURES[code] ?? message}`)
  }
}

async function print(text: string): Promise<void> {
  if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain')
}

/** Prints the state after each line as it arrives. A bad line throws an InputError, after the states before it. */
export async function runJudge(script: string, { json }: { json: boolean }): Promise<void> {
  const name = script === '-' ? 'standard input' : script
  let log = EMPTY_LOG
  let lineNumber = 0
  for await (const lines of readLines(bytesOf(script, name), MAX_LINE_LENGTH)) {
    let output = ''
    try {
      for (const line of lines) {
        lineNumber++
        const entry = parseLine(line)
        if (!entry) continue
        log = append(log, entry)
        output += `${json ? JSON.stringify(stateOf(log)) : formatState(stateOf(log), log.length)}\n`
      }
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${name}: line ${lineNumber}: ${error.message}`) : error
    } finally {
      await print(output)
    }
  }
  if (log.length === 0) throw new InputError(`${name}: the script is empty`)
}
