import { createReadStream, createWriteStream } from 'node:fs'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { extract, pack } from 'tar-stream'
import { version } from '../../../package.json'
import { InputError } from '../../../rules/input-error'
import { fileSize } from '../../app/files'
import { parseJson } from '../../app/storage/checked-lines'
import { writeThroughDraft } from '../../app/storage/write-whole'
import { INDEX_NAME, indexSchema, LIMITS, VERSION, versionSchema, videoName, type ReportedStroke } from './format'

export interface FilmedStroke {
  readonly reported: ReportedStroke
  /** There is one exactly when `reported` has a clip. */
  readonly video?: Uint8Array
}

/** For each entry of a tar: its header, its padding, and a share of the archive's end. */
const TAR_OVERHEAD_BYTES = 4096

/** Takes strokes for as long as they fit the limits, and returns how many did. */
export async function writeReport(path: string, strokes: AsyncIterable<FilmedStroke>): Promise<number> {
  const kept: FilmedStroke[] = []
  let [bytes, indexBytes] = [TAR_OVERHEAD_BYTES, TAR_OVERHEAD_BYTES]
  for await (const stroke of strokes) {
    indexBytes += Buffer.byteLength(JSON.stringify(stroke.reported)) + 1
    bytes += (stroke.video?.length ?? 0) + TAR_OVERHEAD_BYTES
    if (kept.length === LIMITS.strokes || indexBytes > LIMITS.indexBytes || bytes + indexBytes > LIMITS.bytes) break
    kept.push(stroke)
  }
  // The schema drops any field that it does not name.
  const index = { format: 'baize-report', version: VERSION, baize: version, strokes: kept.map((one) => one.reported) }
  const archive = pack()
  archive.entry({ name: INDEX_NAME }, JSON.stringify(indexSchema.parse(index)))
  for (const [at, { video }] of kept.entries())
    if (video) archive.entry({ name: videoName(at) }, Buffer.from(video.buffer, video.byteOffset, video.length))
  archive.finalize()
  await writeThroughDraft('The report', path, (draft) =>
    pipeline(Readable.from(archive), createWriteStream(draft, { flush: true })),
  )
  return kept.length
}

const notAReport = (): InputError => new InputError('not a Baize report')
const damaged = (why: string): InputError => new InputError(`the report is damaged: ${why}`)

function parseIndex(bytes: Buffer): ReportedStroke[] {
  const json = parseJson(new TextDecoder().decode(bytes))
  const header = versionSchema.safeParse(json).data
  if (!header) throw damaged(`${INDEX_NAME} is not JSON with its format and version`)
  if (header.version > VERSION) throw new InputError('the report is from a newer Baize: update this one')
  const { data, error } = indexSchema.safeParse(json)
  if (!data) throw damaged(`${error.issues[0].path.join('.')}: ${error.issues[0].message}`)
  return data.strokes
}

/** The strokes in order, with one video in memory at a time. */
export async function* readReport(path: string): AsyncGenerator<FilmedStroke> {
  if ((await fileSize(path)) > LIMITS.bytes) throw new InputError(`a report is at most ${LIMITS.bytes / 1e6} MB`)
  const archive = extract()
  // A fault in either stream ends the entries below with it.
  pipeline(createReadStream(path), archive).catch(() => {})
  const entries = archive[Symbol.asyncIterator]()
  async function read(name: string, mostBytes: number): Promise<Buffer | undefined> {
    try {
      const { done, value: entry } = await entries.next()
      return !done && entry.header.name === name && (entry.header.size ?? 0) <= mostBytes
        ? await buffer(entry)
        : undefined
    } catch {
      return undefined
    }
  }
  try {
    const index = await read(INDEX_NAME, LIMITS.indexBytes)
    if (!index) throw notAReport()
    for (const [at, reported] of parseIndex(index).entries()) {
      const video = reported.clip && (await read(videoName(at), LIMITS.bytes))
      // FFmpeg would take a playlist too, and open the files that it lists.
      if (reported.clip && video?.toString('latin1', 4, 8) !== 'ftyp') throw damaged(`${videoName(at)} is missing`)
      yield { reported, video }
    }
  } finally {
    archive.destroy()
  }
}
