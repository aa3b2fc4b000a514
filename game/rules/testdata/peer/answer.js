// @ts-check
// Reads cases as in cases.jsonl from standard input, and prints for each the
// events that json-rules-engine gives, or null if it fails.
// Needs `npm install json-rules-engine@7.3.1` in the current folder.
'use strict'
const fs = require('fs')
const { Engine } = require(require.resolve('json-rules-engine', { paths: [process.cwd()] }))

/** @typedef {{rules: object[], conditions?: Record<string, object>, options?: object, facts: object}} Case */

/**
 * @param {Case} given
 * @returns {Promise<object[]>}
 */
async function events (given) {
  const engine = new Engine([], given.options)
  for (const [name, condition] of Object.entries(given.conditions ?? {})) engine.setCondition(name, condition)
  for (const rule of given.rules) engine.addRule(rule)
  return (await engine.run(given.facts)).events
}

/** @returns {Promise<void>} */
async function main () {
  for (const line of fs.readFileSync(0, 'utf8').trim().split('\n')) {
    console.log(JSON.stringify(await events(JSON.parse(line)).catch(() => null)))
  }
}

// A failed run leaves the promises of its other conditions behind.
process.on('unhandledRejection', () => {})
main()
