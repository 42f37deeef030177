import { expect, test } from 'vitest'
import { doubtsAmong } from '../../../vision/explain/doubts'
import { weighed } from '../../../vision/stereo/stroke'

const hit = (colour, logOdds = 0) => ({ events: [{ t: 1, type: 'contact', balls: ['white', colour] }], logOdds })
const [SURE_OF_RED, SURE_OF_PINK, TORN] = [[hit('red')], [hit('pink')], [hit('red'), hit('pink', -1)]]

function callOf(joint, singles) {
  const accounts = weighed(joint, singles)
  return { first: accounts[0].events[0].balls[1], isAsked: doubtsAmong(accounts).length > 0 }
}

test.each([
  ['two cameras that are sure settle a doubt of the joint fit', TORN, [SURE_OF_RED, SURE_OF_RED], 'red', false],
  ['two that are unsure leave it', TORN, [TORN, TORN], 'red', true],
  ['one that is sure of another ball makes a question', SURE_OF_RED, [SURE_OF_RED, SURE_OF_PINK], 'red', true],
  ['one alone does not overrule the joint fit', SURE_OF_RED, [SURE_OF_PINK], 'red', true],
  ['two that agree do', SURE_OF_RED, [SURE_OF_PINK, SURE_OF_PINK], 'pink', false],
])('%s', (_name, joint, singles, first, isAsked) => expect(callOf(joint, singles)).toEqual({ first, isAsked }))
