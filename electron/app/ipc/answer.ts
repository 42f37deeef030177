import { InputError } from '../../../rules/input-error'
import { isAppUrl } from '../shell/app-files'
import { REQUESTS, type Payload, type Replies, type Reply, type RequestName } from './contract'

export type Handlers = {
  readonly [Name in RequestName]: (payload: Payload<Name>) => Replies[Name] | Promise<Replies[Name]>
}

/** The type check fails for a feature that is started, and is missing from `FEATURES`. */
export type HandlersOf<Requests extends Record<Exclude<keyof Requests, RequestName>, never>> = Pick<
  Handlers,
  keyof Requests & RequestName
>

/** A refusal that the console answers with the PIN pad. */
export class PinNeeded extends InputError {
  constructor() {
    super("That needs the owner's PIN.")
  }
}

/** Throws if the request may not be made now. */
export type Guard = (name: RequestName, payload: unknown) => void

/** The frame that sent a message; null if it has gone. */
type Sender = { readonly url: string; readonly parent: object | null } | null

type Answer<Name extends RequestName> = Reply<Name> | { readonly error: string; readonly needsPin: true }

export function isOwnWindow(from: Sender): boolean {
  return !!from && !from.parent && isAppUrl(from.url)
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name)
}

async function handle<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  sent: unknown,
  guard?: Guard,
): Promise<Answer<Name>> {
  const parsed = REQUESTS[name].safeParse(sent)
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]
    return { error: `${[name, ...path].join('.')}: ${message}` }
  }
  try {
    guard?.(name, parsed.data)
    return { value: await handlers[name](parsed.data as Payload<Name>) }
  } catch (error) {
    if (error instanceof PinNeeded) return { error: error.message, needsPin: true }
    if (error instanceof InputError) return { error: error.message }
    throw error
  }
}

/** The only way from a window to a handler: it checks the sender, the name, the payload and the PIN. */
export async function answer(
  handlers: Handlers,
  from: Sender,
  name: unknown,
  sent: unknown,
  guard?: Guard,
): Promise<Answer<RequestName>> {
  if (!isOwnWindow(from)) return { error: 'Only a window of Baize may make requests.' }
  if (!isRequestName(name)) return { error: 'There is no such request.' }
  return handle(handlers, name, sent, guard)
}
