import { expect, test } from './baize'
import { pickPlayer } from './pick-player'

const hit = (ball) => ({ type: 'contact', balls: ['white', ball] })
const cushion = { type: 'cushion', ball: 'white' }

async function more(baize, act) {
  await baize.press('More')
  await baize.press(act, baize.dialog)
}

async function enterPot(baize, ball) {
  await more(baize, /^Enter a stroke/)
  await baize.dialog.getByRole('radio', { name: ball }).check()
  await baize.press(ball, baize.group('Potted'))
  await baize.press('Enter the stroke')
}

test('matches are set up and refereed at the console', async ({ baize }) => {
  const { page, dialog, scores, striker } = baize
  await baize.press('Take the cue')

  await test.step('each game can be chosen, and the virtual table racks for it', async () => {
    await page.keyboard.press('v')
    for (const [game, frame, balls, remaining] of [
      ['All-in-One', 'Frack 1', 13, 75],
      ['International snooker', 'Frame 1', 22, 147],
      ['Six-red snooker', 'Frame 1', 13, 75],
      ['American snooker (1965)', 'Frame 1', 22, 147],
    ]) {
      await baize.newMatch(game)
      await expect(page.locator('.frames')).toHaveText(`${frame}0 – 0${game}`)
      await expect(baize.vision).toContainText(`${balls} balls`)
      await expect(baize.group('Points remaining')).toHaveText(`Remaining${remaining}`)
    }
    await page.keyboard.press('v')
  })

  await test.step('a nomination, a foul with its choices, and a correction that shows its effect first', async () => {
    await baize.newMatch('International snooker')
    await enterPot(baize, 'red')
    await baize.press('pink', baize.group('Nominate'))
    await expect(baize.group('Ball on')).toContainText('Pink')
    await enterPot(baize, 'pink')
    await expect(striker).toContainText('Break 7')

    await baize.callFoul('Player 1', 'Touched a ball')
    await expect(scores).toHaveText(['7', '4'])
    await expect(striker).toContainText('Player 2')
    await baize.press('Play again')
    await expect(striker).toContainText('Player 1')

    await more(baize, /^Correct a call/)
    await baize.press(/potted the pink/, dialog)
    await baize.press('None', baize.group('Potted'))
    await expect(dialog.getByRole('status')).toContainText('from 7-4 to 1-4')
    await expect(page.locator('.score')).toHaveText(['7', '4'])
    await baize.press('Correct it')
    await expect(scores).toHaveText(['1', '4'])
  })

  await test.step('a doubt that would change the call is asked, and its answer scores', async () => {
    await baize.newMatch('International snooker')
    await enterPot(baize, 'red')
    await enterPot(baize, 'black')
    await expect(scores).toHaveText(['8', '0'])
    const alternatives = [
      { label: 'The red', events: [hit('red'), cushion] },
      { label: 'The pink', events: [hit('pink'), cushion] },
    ]
    const doubts = [{ kind: 'first-contact', question: 'Which ball was hit first?', alternatives }]
    await page.evaluate(async (doubts) => {
      const { balls } = (await window.baize.request('load')).value.view
      const { events } = doubts[0].alternatives[0]
      const stroke = { type: 'stroke', start: 0, end: 1, settled: true, before: balls, after: balls, events, doubts }
      await window.baize.request('observe', stroke)
    }, doubts)
    const question = page.getByRole('region', { name: 'Which ball was hit first?' })
    await baize.press(/^The pink/, question)
    await expect(scores).toHaveText(['8', '6'])
    await expect(question).toBeHidden()
  })

  await test.step('doubles with a head start and a house rule, on a small table, to the end of the match', async () => {
    await baize.newMatch('All-in-One', async () => {
      await dialog.getByRole('radio', { name: 'Doubles' }).check()
      for (const [index, name] of ['Ann', '<b>Bo</b>', 'Cy', 'Di'].entries()) {
        await pickPlayer(page, `Player ${index + 1}`, name)
      }
      await dialog.getByLabel('Head start').last().fill('14')
      await dialog.getByLabel('Fracks').selectOption('Best of 3')
      await dialog.getByLabel('Table size').selectOption('American 4 x 8 ft')
      await dialog.getByText('House rules').click()
      await dialog.getByLabel('Jump shots').selectOption('barred')
    })
    await expect(scores).toHaveText(['0', '14'])
    // A rack that is first seen after the concession would start the next frack unaided.
    await page.keyboard.press('v')
    await expect(baize.vision).toContainText('13 balls')
    await page.keyboard.press('v')
    await baize.callFoul('Ann', 'Jumped a ball')
    await expect(scores).toHaveText(['0', '20'])
    await expect(striker).toContainText('<b>Bo</b>')

    await more(baize, /^Ann.* concedes the frack/)
    await expect(baize.group('Fracks won')).toHaveText('0 – 1')
    await baize.press('Next frack')
    await expect(scores).toHaveText(['0', '14'])
    await more(baize, 'Impossible shot')
    await baize.press(/^<b>Bo<\/b> won the lot/)
    await baize.press('Go first')
    await baize.press('Made it')
    await expect(striker).toContainText('Ann')
    await baize.press('Missed')
    await expect(striker).toContainText('Wins the match')

    await page.reload()
    await expect(baize.group('Fracks won')).toHaveText('0 – 2')
  })
})
