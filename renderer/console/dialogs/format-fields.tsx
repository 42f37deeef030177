import type { ReactElement, ReactNode } from 'react'
import { REDS_IN_A_SET } from '../../../rules/balls'
import { gameById } from '../../../rules/games/registry'
import type { MatchSetup } from '../../../rules/match/setup'
import { GAME_OPTIONS } from '../../features/records/words'
import { including, SelectField } from '../../ui/fields'
import { Segmented } from '../../ui/segmented'
import { capitalised } from '../../ui/words'

type Length = Pick<MatchSetup, 'bestOf' | 'frameCount' | 'aggregate'>

interface FormatProps {
  readonly setup: MatchSetup
  readonly change: (part: Partial<MatchSetup>) => void
  /** A fixture cannot go on for as long as its players like. */
  readonly needsLength?: boolean
}

const PRESETS = [
  ['casual', 'Casual: lenient, with no misses'],
  ['match', 'Match: by the book'],
] as const
const BEST_OF = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 25, 33, 35]
const FIXED = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12]
const RED_OPTIONS = Array.from({ length: REDS_IN_A_SET }, (_, index) => [index + 1, `${index + 1}`] as const).reverse()
const SHOT_CLOCKS_S = [15, 20, 25, 30, 40, 45, 60, 90]

const keyOf = ({ bestOf, frameCount, aggregate }: Length): string =>
  JSON.stringify({ bestOf, frameCount, aggregate: aggregate || undefined })

/** What changes with the game: its house rules, reds and clock, and a timed game's single frame. */
function forGame(id: string): Partial<MatchSetup> {
  const single = { bestOf: 1, frameCount: undefined, aggregate: undefined, shotClock: undefined }
  return { game: id, options: {}, reds: undefined, ...(gameById(id).timing && single) }
}

function LengthField({ setup, change, needsLength }: FormatProps): ReactElement {
  const word = gameById(setup.game).frameWord
  const fixed = including(FIXED, setup.frameCount)
  const option = (length: Length, label: string): ReactElement => (
    <option key={label} value={keyOf(length)}>
      {label}
    </option>
  )
  const choose = (key: string): void =>
    change({ bestOf: undefined, frameCount: undefined, aggregate: undefined, ...(JSON.parse(key) as Length) })
  return (
    <label className="field">
      {capitalised(word)}s
      <select value={keyOf(setup)} onChange={({ target }) => choose(target.value)}>
        {!needsLength && option({}, 'As many as we like')}
        {including(BEST_OF, setup.bestOf).map((bestOf) =>
          option({ bestOf }, bestOf === 1 ? 'Just one' : `Best of ${bestOf}`),
        )}
        <optgroup label={`Every ${word} is played`}>
          {fixed.map((frameCount) => option({ frameCount }, `All ${frameCount}`))}
        </optgroup>
        <optgroup label="Total points decide">
          {fixed.map((frameCount) => option({ frameCount, aggregate: true }, `${frameCount} on aggregate`))}
        </optgroup>
      </select>
    </label>
  )
}

/** The number of reds, the shot clock and the game's own options. */
function HouseRuleFields({ setup, change }: FormatProps): ReactElement {
  const game = gameById(setup.game)
  const ownReds = setup.rack?.filter(({ colour }) => colour === 'red').length
  const shotClocks = including(SHOT_CLOCKS_S, setup.shotClock).map(
    (seconds) => [seconds, `${seconds} seconds`] as const,
  )
  return (
    <div className="fields pairs">
      <SelectField
        label="Reds"
        options={RED_OPTIONS}
        value={ownReds ?? setup.reds ?? game.reds}
        disabled={ownReds !== undefined}
        onChange={(reds) => change({ reds: reds === game.reds ? undefined : reds })}
      />
      {!game.timing && (
        <SelectField
          label="Shot clock"
          options={[[0, 'None'], ...shotClocks]}
          value={setup.shotClock ?? 0}
          onChange={(seconds) => change({ shotClock: seconds || undefined })}
        />
      )}
      {game.options.map(({ key, label, choices, default: usual, inMatch }) => (
        <SelectField
          key={key}
          label={label}
          options={choices.map((choice) => [choice.value, choice.label])}
          value={setup.options?.[key] ?? ((setup.preset === 'match' && inMatch) || usual)}
          onChange={(value) => change({ options: { ...setup.options, [key]: value } })}
        />
      ))}
    </div>
  )
}

/** What is played and how strictly, but not who plays or where. `children` come straight after the game. */
export function FormatFields({
  setup,
  change,
  needsLength,
  children,
}: FormatProps & { children?: ReactNode }): ReactElement {
  return (
    <>
      <Segmented label="Game" options={GAME_OPTIONS} value={setup.game} onChange={(id) => change(forGame(id))} />
      {children}
      <div className="fields format">
        <LengthField setup={setup} change={change} needsLength={needsLength} />
        <Segmented
          label="Refereeing"
          options={PRESETS}
          value={setup.preset ?? 'casual'}
          onChange={(preset) => change({ preset })}
        />
      </div>
      <details>
        <summary>House rules, reds and shot clock</summary>
        <HouseRuleFields setup={setup} change={change} />
      </details>
    </>
  )
}
