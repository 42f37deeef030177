import {
  aboutOf,
  callsDue,
  everyFixture,
  isAtATable,
  playersIn,
  type Placed,
} from '../../../rules/competitions/calling'
import { isAbout } from '../../../rules/competitions/fixtures'
import type { About, ClubTable, Competition } from '../../../rules/competitions/model'
import { winnerBy } from '../../../rules/competitions/results'
import type { CompetitionView } from '../../../rules/competitions/view'
import { lengthWords, roundName } from '../../../rules/competitions/words'
import { InputError } from '../../../rules/input-error'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import { saveAs } from '../../app/storage/write-whole'
import { identityOf } from '../front-desk/identity'
import type { Club } from '../players/club'
import type { Change } from '../players/facts'
import { newId } from '../players/list'
import { followFixtures, startFixture } from './at-table'
import type { COMPETITIONS_REQUESTS, DueFixture } from './contract'
import { drawn } from './create'
import { resultsCsv, standingsCsv } from './exports'
import { TableUse } from './table-use'
import { competitionsIn, headingOf } from './views'

type CompetitionsCore = Pick<Core, 'folder' | 'topics' | 'match' | 'warn' | 'askWhereToSave'>

const keyOf = ({ competition, fixture }: Pick<About, 'competition' | 'fixture'>): string => `${competition}:${fixture}`

function dueOf(placed: Placed): DueFixture | null {
  const { competition, fixture } = placed
  const about = aboutOf(placed)
  if (!about) return null
  const [first, second] = about.sides.map((entrant) => competition.entrants[entrant])
  const words = { round: roundName(competition, fixture.round), length: lengthWords(competition.format) }
  return {
    about,
    title: competition.title,
    ...words,
    names: [first.name, second.name],
    starts: [first.start, second.start],
  }
}

/** Start it after the front desk, which says what this computer is. */
export function startCompetitions(core: CompetitionsCore, club: Club): HandlersOf<typeof COMPETITIONS_REQUESTS> {
  const { topics, match } = core
  let views = competitionsIn(club)
  const use = new TableUse(() => organise())
  let ownId: string | undefined
  const tableId = (): string => (ownId ??= identityOf(core))
  const role = (): string => topics.get('front-desk-settings')?.role ?? 'off'
  const ownTable = (): ClubTable => ({
    id: tableId(),
    name: role() === 'table' ? (topics.get('front-desk-settings')?.name ?? '') : '',
  })
  const running = (): CompetitionView[] => views.filter(({ winners }) => !winners)
  const underWay = (): Placed[] => everyFixture(running()).filter(isAtATable)

  /** Only one computer sends fixtures, so that none is sent twice: the front desk, or a table that has none. */
  function freeTables(): ClubTable[] {
    if (role() === 'table' || running().length === 0) return []
    const isFree = use.isFree && !topics.get('drill')
    const atDesk = topics.get('front-desk')?.tables.filter(({ status }) => status === 'free') ?? []
    const free = role() === 'desk' ? atDesk.map(({ id, name }) => ({ id, name })) : isFree ? [ownTable()] : []
    const taken = new Set(underWay().map(({ fixture }) => fixture.table?.id))
    return free.filter(({ id }) => !taken.has(id))
  }

  function organise(): void {
    if (role() !== 'table') {
      // A call is spent once its fixture is decided, so a correction that reopens the fixture does not bring it back.
      const live = new Set(
        underWay().map(({ competition, fixture }) => keyOf({ competition: competition.id, fixture: fixture.id })),
      )
      const spent = [...club.all('call').keys()].filter((id) => !live.has(id))
      const calls = new Map<string, Change>(spent.map((id) => [id, { kind: 'call', id, value: null }]))
      for (const value of callsDue(running(), freeTables()))
        calls.set(keyOf(value), { kind: 'call', id: keyOf(value), value })
      club.put([...calls.values()])
    }
    const current = running().length > 0 ? running() : views.slice(0, 1)
    topics.publishIfNew('competitions', { current, all: views.map(headingOf), freeTables: freeTables() })
    const here = underWay().filter(({ fixture }) => fixture.table?.id === tableId())
    topics.publishIfNew(
      'fixture-due',
      here.length > 0 && here.every(({ fixture }) => fixture.status === 'called') ? dueOf(here[0]) : null,
    )
  }

  function placedAt(about: About): Placed {
    const placed = everyFixture(views).find(
      ({ competition, fixture }) => competition.id === about.competition && isAbout(about, fixture),
    )
    if (!placed) throw new InputError('The draw has changed. Look at it again.')
    return placed
  }

  /** Throws an InputError unless it is still to be played, and its players are at no other table. */
  function playableAt(about: About): Placed {
    const placed = placedAt(about)
    const { status, table } = placed.fixture
    if (status === 'done') throw new InputError('That fixture has a result already.')
    if (status === 'playing')
      throw new InputError(`That fixture is being played${table?.name ? ` at ${table.name}` : ''}.`)
    const elsewhere = underWay().filter(({ fixture }) => fixture !== placed.fixture && fixture.table?.id !== tableId())
    const busy = playersIn(placed).find((player) => elsewhere.some((other) => playersIn(other).includes(player)))
    if (busy) throw new InputError(`${busy} is wanted at another table.`)
    return placed
  }

  /** Its computer may have died. If it comes back with the match still going on, it will say so. */
  function abandonIfOffline({ fixture: { status, play } }: Placed): void {
    const isThere = topics
      .get('front-desk')
      ?.tables.some(({ id, status }) => id === play?.table.id && status !== 'offline')
    const [id] = [...club.all('play')].find(([, other]) => other === play) ?? []
    if (status === 'playing' && play && id && !isThere)
      club.put([{ kind: 'play', id, value: { ...play, state: 'left' } }])
  }

  function amend(id: string, change: (competition: Competition) => Partial<Competition>): void {
    const competition = club.all('competition').get(id)
    if (!competition) throw new InputError('That competition has been deleted.')
    club.put([{ kind: 'competition', id, value: { ...competition, ...change(competition) } }])
  }

  club.watch((kinds) => {
    if (kinds.size === 1 && kinds.has('match')) return
    views = competitionsIn(club)
    organise()
  })
  topics.watch('match', ({ view, cause }) => {
    if (cause === 'aim' || cause === 'tick') return
    use.see(view)
    followFixtures(club, tableId, view)
    organise()
  })
  for (const name of ['front-desk', 'front-desk-settings', 'drill'] as const) topics.watch(name, organise)

  return {
    'competition-create': (wanted) => {
      const id = newId()
      club.put([{ kind: 'competition', id, value: drawn(wanted, club, topics.get('players')?.players ?? []) }])
      return id
    },
    'competition-open': (id) => views.find((view) => view.id === id) ?? null,
    'competition-automate': ({ competition, automatic }) => {
      amend(competition, () => ({ automatic }))
      const called = underWay().filter(
        (one) => !automatic && one.competition.id === competition && one.fixture.status === 'called',
      )
      club.put(
        called.map(({ fixture }) => ({ kind: 'call', id: keyOf({ competition, fixture: fixture.id }), value: null })),
      )
    },
    'competition-withdraw': ({ competition, entrant, withdrawn }) =>
      amend(competition, (was) => ({
        withdrawn: [
          ...was.withdrawn.filter((other) => other !== entrant),
          ...(withdrawn && entrant < was.entrants.length ? [entrant] : []),
        ],
      })),
    'competition-delete': (id) => {
      const said = (['ruling', 'play', 'call'] as const).flatMap((kind) =>
        [...club.all(kind)].flatMap(([key, { competition }]): Change[] =>
          competition === id ? [{ kind, id: key, value: null }] : [],
        ),
      )
      club.put([{ kind: 'competition', id, value: null }, ...said])
    },
    'competition-export': ({ competition, part }) =>
      saveAs(core, `baize-competition-${part}.csv`, () => {
        const view = views.find(({ id }) => id === competition)
        if (!view) throw new InputError('That competition has been deleted.')
        return part === 'results' ? resultsCsv(view) : standingsCsv(view)
      }),
    'fixture-send': ({ table: id, ...about }) => {
      const table = freeTables().find((free) => free.id === id)
      if (id !== null && !table) throw new InputError('That table is no longer free.')
      if (table) abandonIfOffline(placedAt(about))
      if (table) playableAt(about)
      club.put([{ kind: 'call', id: keyOf(about), value: table ? { ...about, table } : null }])
    },
    'fixture-start': ({ breaker, ...about }) => {
      if (role() === 'desk') throw new InputError('A front desk has no table of its own.')
      const placed = playableAt(about)
      const { status, table } = placed.fixture
      if (status === 'called' && role() === 'table' && table?.id !== tableId())
        throw new InputError(`That fixture has been called to ${table?.name}.`)
      startFixture(club, match, ownTable(), placed, breaker)
    },
    'fixture-rule': ({ score, walkover, ...about }) => {
      const { competition } = placedAt(about)
      const ruling = score
        ? { score, winner: winnerBy(competition, score) }
        : walkover !== undefined && { score: null, winner: walkover }
      club.put([{ kind: 'ruling', id: keyOf(about), value: ruling ? { ...about, ...ruling } : null }])
    },
  }
}
